//! A request as a value: by name, through serde, and through its getters.

use ninefold::{Level, Rating, Request, SettingError, Symmetry, Technique, Variant};

fn full() -> Request {
    Request::new("a b")
        .levels([(Level::Easy, 2), (Level::Hard, 1)])
        .effort(100..)
        .clues(..=30)
        .se(Rating::from_tenths(42)..=Rating::from_tenths(65))
        .technique(Technique::XyWing)
        .symmetry(Symmetry::Mirror)
        .pattern("#..# .... .... #..#".parse().unwrap())
        .size(9)
        .variant(Variant::X)
        .budget(5)
}

#[test]
fn settings_read_back_in_any_order() {
    let request = full();
    let settings: Vec<_> = request.settings().collect();
    let backwards = settings.iter().rev().map(|(name, text)| (*name, text.as_str()));
    assert_eq!(Request::new(0).with(backwards), Ok(request));
    assert_eq!(Vec::from_iter(Request::new(7).settings()), [("seed", "7".to_owned())]);
    let unknown = Request::new(0).with([("colour", "")]);
    assert!(matches!(unknown, Err(SettingError::Unknown { name, .. }) if name == "colour"));
}

#[test]
fn getters_give_what_was_set() {
    let request = full();
    assert_eq!((request.get_seed(), request.get_size(), request.get_budget()), ("a b", 9, 5));
    assert_eq!((request.get_effort(), request.get_clues()), (100..=u32::MAX, 0..=30));
    assert_eq!(request.get_se().map(|range| range.end().tenths()), Some(65));
    assert_eq!((request.get_levels().len(), request.implied_count()), (2, 3));
    assert_eq!(request.get_technique(), Some(Technique::XyWing));
    assert_eq!((request.get_symmetry(), request.get_variant()), (Symmetry::Mirror, Variant::X));
    assert_eq!(request.get_pattern().map(|pattern| pattern.size()), Some(4));
}

#[cfg(feature = "sets")]
#[test]
fn a_request_serialises_and_a_fault_has_its_line() {
    let read = |json: &str| serde_json::from_str::<Request>(json).map_err(|e| e.to_string());
    assert_eq!(read(&serde_json::to_string(&full()).unwrap()), Ok(full()));
    let numbers = read(r#"{"seed": 42, "size": 6, "clues": 12, "level": null}"#);
    assert_eq!(numbers, Ok(Request::new(42).size(6).clues(12..=12)));
    for (fault, words) in [
        (r#""clues": "9..3""#, "runs backwards"),
        (r#""levle": "easy""#, "no option \"levle\""),
        (r#""seed": 2"#, "twice"),
        (r#""size": [9]"#, "text or a number"),
    ] {
        let error = read(&format!("{{\"seed\": 1,\n{fault},\n\"variant\": \"x\"}}")).unwrap_err();
        assert!(error.contains(words) && error.contains("line 2"), "{error}");
    }
    assert!(read("{}").unwrap_err().contains("seed"));
}

#[test]
fn a_mix_of_efforts_is_read_back_as_it_is_spelled() {
    let read = |text| Request::new(1).with([("effort", text)]).unwrap();
    let mix = Request::new(1).efforts([(100..=200, 2), (300..=u32::MAX, 500), (0..=u32::MAX, 1)]);
    let spelled = mix.settings().find(|(name, _)| *name == "effort").unwrap().1;
    assert_eq!((read(&spelled), mix.implied_count()), (mix, 503));
    assert_eq!(read("100..=200"), Request::new(1).effort(100..=200));
    assert_eq!(read("100..200,300..400=2").get_effort(), 100..=400);
}
