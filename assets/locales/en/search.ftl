### Messages about long computations.

search-interrupted = the search was cancelled or timed out before it had a result

## The estimated remaining time. $count is at least 2, except for seconds.

search-remaining-unknown = estimating the time
search-remaining-seconds = about { $count } s left
search-remaining-minutes = about { $count } minutes left
search-remaining-hours = about { $count } hours left
search-remaining-days = about { $count } days left
search-remaining-years = about { $count } years left
