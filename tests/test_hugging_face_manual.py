import re


def test_the_manuals_python_runs_from_top_to_bottom(examples, tmp_path, python):
    manual = (examples.parent / "docs" / "hugging-face.md").read_text(encoding="utf-8")
    (tmp_path / "examples").symlink_to(examples)
    (tmp_path / "manual.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)))
    output = python("manual.py")
    assert output.startswith("Acme ")
    assert "'claim_precision': 1.0" in output
    assert (tmp_path / "house-model" / "model.safetensors").is_file()
