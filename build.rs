//! Gives the Windows program its icon, and builds again when a file is added to the assets.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    #[cfg(windows)]
    if let Err(error) = winresource::WindowsResource::new().set_icon("packaging/sixmile.ico").compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
