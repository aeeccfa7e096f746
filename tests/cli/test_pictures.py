"""`show --svg`, and the other places where a name must stay text."""

from pathlib import Path
from xml.etree import ElementTree


def words(path):
    return "".join(ElementTree.parse(path).getroot().itertext()).replace("\xa0", " ")


def test_a_picture_shows_what_its_seat_may_know_and_fetches_nothing(sh):
    sh(["suzie-q", "new", "-f", "g.json", "--players", "<b>&amp;,bob"])
    sh("suzie-q move 871 -f g.json")
    for seat in (1, 2):
        sh(f"suzie-q show -f g.json --as {seat} --svg {seat}.svg")
    assert "wrote 871" in words("1.svg")
    assert "871" not in words("2.svg")
    assert "<b>&amp;" in words("1.svg")
    assert Path("1.svg").read_text().count("http") == 1  # the namespace


def test_failures_are_annotated_on_github(sh, monkeypatch):
    Path("a,b:c%.log").write_text("game: suzie-q\n100%\n")
    assert sh("replay .", code=1).err == ""
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    (line,) = sh("replay .", code=1).err.splitlines()
    assert line.startswith("::error file=a%2Cb%3Ac%25.log,line=2,title=turnpipe replay::move 1: ")
    assert "'100%25'" in line
