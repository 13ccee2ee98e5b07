mod formats;
mod round_trip;
mod writer;
