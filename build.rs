//! Macros compile these folders in, but Cargo would not notice a new file in them by itself.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=themes");
}
