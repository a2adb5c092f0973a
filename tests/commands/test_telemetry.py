def test_a_conversion_leaves_no_telemetry_in_the_home_or_temporary_folder(run, tmp_path, monkeypatch):
    for name in ("ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "TMPDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    assert "2 classes" in run("convert", "-", stdin="A customer places many orders.").stdout
    assert list(tmp_path.iterdir()) == []
