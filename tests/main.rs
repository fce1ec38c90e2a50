//! These tests use the game through its library and its command line. They form one binary, because each separate
//! binary would link Bevy again.

mod bad_input;
mod command_line;
mod data_folders;
mod english;
mod export;
mod generate;
mod keys;
mod other_tools;
mod publishing;
mod random_play;
mod regions;
mod saves;
mod simulate;
mod stories;
mod support;
mod text_mapper;
mod worldographer;
mod writing;
