fn main() {
    // The lab's largest world passes through the stack, which is 1 MiB unless this says otherwise.
    println!("cargo::rustc-link-arg-cdylib=-zstack-size=8388608");
    // Each static keeps its name, by which simulator/web/bindgen leaves some out.
    println!("cargo::rustc-link-arg-cdylib=--no-merge-data-segments");
}
