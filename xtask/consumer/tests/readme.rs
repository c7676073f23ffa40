//! The README's example, word for word.

#[test]
fn the_example_runs() -> Result<(), alcuin::Error> {
    use alcuin::{Options, Source, analyze};

    let graph = Source::new("hanoi:discs=3").start("111").goal("222").graph()?;
    let report = analyze(&graph, &Options::new().only("paths,planarity"))?;
    assert_eq!(report.get("paths.length").unwrap(), 7);
    Ok(())
}

#[test]
fn it_is_the_one_in_the_readme() {
    let example =
        include_str!("../../../README.md").split("```").find_map(|block| block.strip_prefix("rust\n"));
    assert!(include_str!("readme.rs").replace("\n    ", "\n").contains(example.unwrap()));
}
