//! Macros compile these folders in, but Cargo would not notice a change to them by itself.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=locales");
}
