### Errors of autosave and Save. Each is a clause, without an initial capital or a full stop.

## Autosaves

storage-session-locked = that board is open in another window
storage-lock-failed = could not lock the board's autosave: { $cause }
storage-autosave-missing = that board's autosave has been deleted
storage-autosave-unreadable = could not read the autosave { $path }: { $cause }
storage-autosave-damaged = an autosave was damaged, and has been set aside as { $path }
storage-autosave-newer = the autosave { $path } is from a newer Queendoku, and was left alone
storage-write-failed = autosave in { $directory } is failing: { $cause }
storage-panicked = internal error in the storage thread: { $cause }
storage-panicked-without-message = internal error in the storage thread
