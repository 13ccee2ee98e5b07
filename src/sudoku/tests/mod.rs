mod diagnosis;
mod puzzle;
mod rules;
