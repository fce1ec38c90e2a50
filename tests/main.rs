//! The game from outside: its library and its command line. One binary, since each would link Bevy again.

mod bad_input;
mod command_line;
mod data_folders;
mod english;
mod export;
mod generate;
mod other_tools;
mod random_play;
mod regions;
mod saves;
mod simulate;
mod support;
mod text_mapper;
mod worldographer;
mod writing;
