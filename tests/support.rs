//! These helpers run the program in a temporary folder.

use std::{
    fs,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

/// The program runs in the first folder, and uses the second as the user's home.
pub struct Desk(TempDir, TempDir);

pub struct Outcome {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap(), TempDir::new().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.put(name, contents);
        desk
    }

    /// Returns a desk with a copy of a file from `tests/fixtures/cases`.
    pub fn with_case(name: &str) -> Self {
        Self::with(name, fs::read(fixtures().join("cases").join(name)).unwrap())
    }

    pub fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn program(&self, arguments: &str) -> Command {
        let mut program = Command::new(env!("CARGO_BIN_EXE_sixmile"));
        program.args(arguments.split_whitespace()).current_dir(self.0.path());
        program.env("SIXMILE_HOME", self.1.path());
        program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        program
    }

    /// Starts the program with piped streams, so that a test can interact with it while it runs.
    pub fn start(&self, arguments: &str) -> Child {
        self.program(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Returns the sorted names of the files in the working folder.
    pub fn names(&self) -> Vec<String> {
        let names = self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names.filter(|name| name != "input").collect();
        names.sort();
        names
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        self.put("input", input);
        let output = self
            .program(arguments)
            .stdin(Stdio::from(fs::File::open(self.0.path().join("input")).unwrap()))
            .output()
            .unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{err}");
        Outcome { succeeded: output.status.success(), out, err }
    }

    /// Runs the program, checks that it succeeds, and returns its standard output.
    pub fn ok(&self, arguments: &str) -> String {
        let outcome = self.run(arguments, "");
        assert!(outcome.succeeded, "{}", outcome.err);
        outcome.out
    }

    /// Runs the program, checks that it fails, and returns its standard error.
    pub fn refusal(&self, arguments: &str) -> String {
        let outcome = self.run(arguments, "");
        assert!(!outcome.succeeded && outcome.out.is_empty(), "{}", outcome.out);
        outcome.err
    }

    /// Runs `play --json`, and returns the objects that it prints.
    pub fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        let outcome = self.run(&format!("play --json {arguments}"), input);
        assert!(outcome.succeeded, "{}", outcome.err);
        outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn export(&self, map: &str) -> Value {
        self.ok(&format!("export {map} -o out.json"));
        serde_json::from_str(&self.read("out.json")).unwrap()
    }
}

pub fn fixtures() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// Returns the file name that follows "is kept as" in a message.
pub fn kept_in(message: &str) -> &str {
    message.split(" is kept as ").nth(1).and_then(|rest| rest.lines().next()).expect(message)
}

pub fn hex<'a>(export: &'a Value, at: &str) -> &'a Value {
    export["hexes"].as_array().unwrap().iter().find(|hex| hex["at"] == at).unwrap()
}
