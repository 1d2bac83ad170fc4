//! A macro compiles this folder in, but Cargo would not notice a change to it by itself.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
