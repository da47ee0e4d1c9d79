"""How the files of web/ hang together. tests/web/ tests what they do."""

import posixpath
import re

import pytest

from take5.ui.frame import site

FILES = [file.relative_to(site._WEB).as_posix() for file in sorted(site._WEB.rglob("*.*s"))]
STREAMLITS = re.compile(
    r"--st-|st-key-|\bst[A-Z]\w|data-test|dataset\.test|static/|_stcore|PlotlyChart|window\.Plotly"
    r"|postMessage|SET_[A-Z]|popstate|pushState|replaceState"
)


@pytest.mark.parametrize("name", FILES)
def test_only_two_files_name_the_parts_of_streamlits_page(name):
    found = STREAMLITS.findall(site.web_file(name))
    assert bool(found) == (name in ("runtime/streamlit.js", "runtime/streamlit.css")), found


def test_a_file_that_streamlit_has_renamed_does_not_stop_our_script(monkeypatch, tmp_path):
    assert "PlotlyChart.missing.js" not in site.web_file("runtime/streamlit.js")
    monkeypatch.setattr(site, "files", lambda _: tmp_path)
    assert "PlotlyChart.missing.js" in site.modules()["runtime/streamlit.js"]


def test_every_file_is_sent():
    sent = {*site.modules(), *(f"{name}.css" for name in site._STYLES)}
    assert set(FILES) - sent == {"loader.js", "again.js", "reply.js", "worker.js", "types.d.ts"}


def test_every_import_is_one_that_the_loader_links_to_an_earlier_module():
    earlier = set()
    for name, source in site.modules().items():
        imported = re.findall(r"""(?:\sfrom|^import)\s*(["'].*)""", source, re.MULTILINE)
        paths = site._IMPORTED.findall(source)
        assert imported == [f'"{path}";' for path in paths], name
        assert {posixpath.normpath(f"{name}/../{path}") for path in paths} <= earlier, name
        earlier.add(name)


def test_every_variable_of_the_theme_is_defined():
    style = "".join(site.web_file(name) for name in FILES)
    used = set(re.findall(r"var\((--theme-[\w-]+)", style))
    assert used == set(re.findall(r"(--theme-[\w-]+):", site.web_file("runtime/streamlit.css")))


def test_no_rule_restyles_the_whole_page_whenever_something_is_drawn():
    """In Chromium, one `:has() > *` does that. It made the first chart take three times as long."""
    style = "".join(site.web_file(name) for name in FILES if name.endswith(".css"))
    assert not re.findall(r":has\([^{}]*\) [>~+ ]*\* *[{,]", style)
