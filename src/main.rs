fn main() -> std::process::ExitCode {
    sixmile::run()
}
