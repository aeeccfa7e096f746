"""`show --svg`, and the other places where a name must stay text."""

from pathlib import Path
from xml.etree import ElementTree

import orjson
import pytest

from tests.engines.king_charles.table import PACK, R, march, pack_data, place, war
from tests.support import play, start
from turnpipe.cli.pictures.game import picture
from turnpipe.cli.pictures.look import GREEN, Type
from turnpipe.engines import packs
from turnpipe.engines.chance import Chance
from turnpipe.engines.registry import GAMES, find_game
from turnpipe.saves.header import make_header
from turnpipe.saves.view import build_view

DRAWN = list(GAMES)
SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = "<script>&amp;]]>\"' " + "W" * 40 + " 象" * 20


def words(path):
    return "".join(ElementTree.parse(path).getroot().itertext()).replace("\xa0", " ")


def drawing(game, seat):
    header = make_header(type(game), ["<a>&" + "W" * 16, "象" * 10][: game.player_count], "1")
    return picture(build_view(header, game, seat, 0, [], []))


def positions(name, pack=None, every=25):
    """The opening, positions on the way, and the end of a game of random moves."""
    game, chance = start(name, ["ann", "bob"], pack=pack), Chance.from_seed("pictures")
    for made in range(5000):
        if game.over or (made % every == 0 and made <= 3 * every):
            yield game
        if game.over:
            return
        moves = game.moves(game.to_act[0])
        play(game, moves[chance.below(len(moves))])


def texts(text):
    """Each line of text, with the edges of the room that it can take; none may leave the picture."""
    root = ElementTree.fromstring(text)
    assert {each.tag.removeprefix(SVG) for each in root.iter()} <= {
        "svg", "title", "g", "clipPath", "rect", "circle", "line", "polygon", "text",
    }  # fmt: skip
    found = []
    for each in root.iter(f"{SVG}text"):
        size, y = float(each.get("font-size")), float(each.get("y"))
        width = Type(size, bold="font-weight" in each.attrib).width(each.text)
        left = float(each.get("x")) - width * {None: 0, "middle": 0.5, "end": 1}[each.get("text-anchor")]
        assert 0 <= left <= left + width <= float(root.get("width")), each.text
        assert size <= y <= float(root.get("height")), each.text
        found.append((each.text, left + 1, left + width - 1, y - 0.7 * size, y))
    return found


def collisions(text):
    lines = sorted(texts(text), key=lambda line: line[3])
    return [
        (a[0], b[0])
        for index, a in enumerate(lines)
        for b in lines[index + 1 : index + 40]
        if b[3] < a[4] and a[1] < b[2] and b[1] < a[2]
    ]


@pytest.mark.parametrize("name", DRAWN)
def test_a_whole_game_is_drawn_with_no_text_over_another_and_no_secret(name):
    seen = set()
    for game in positions(name, every=3 if name == "suzie-q" else 25):
        assert not collisions(drawing(game, None))
        for seat in (1, 2):
            seen.add(mine := drawing(game, seat))
            assert not collisions(mine)
            assert game.over or drawing(game.redeal(seat, Chance.from_seed("other")), seat) == mine
    assert len(seen) >= 6
    assert "Game over" in mine


@pytest.mark.parametrize("name", ["oz", "king-charles"])
def test_a_packs_text_stays_text_and_in_its_place(name):
    def renamed(data):
        if isinstance(data, dict):
            return {
                key: HOSTILE[:60] if key == "name" and "id" in data else renamed(each) for key, each in data.items()
            }
        return [*map(renamed, data)] if isinstance(data, list) else data

    kind = find_game(name)
    pack = packs.read_pack(kind, orjson.dumps(renamed(orjson.loads(packs.built_in_text(kind, 1)))))
    game = start(name, ["ann", "bob"], pack=pack)
    assert any("<script>" in line[0] for line in texts(drawing(game, 1)))
    assert name == "king-charles" or not collisions(drawing(game, 1))  # 93 long names must crowd a map


def test_the_map_has_every_link_and_name_and_the_reach_of_a_march():
    game = war()
    place(game, R, "oxford", "rupert", north_militia=2)
    text = drawing(march(game, R, "rupert"), R)
    lines = [each.attrib for each in ElementTree.fromstring(text).iter(f"{SVG}line")]
    on_map = [line for line in lines if float(line["x2"]) < 970]
    assert len(on_map) == len(PACK.links) == 175
    assert sum("stroke-dasharray" in line for line in on_map) == sum(link.kind == "rough" for link in PACK.links)
    said = [line[0] for line in texts(text)]
    assert {area.name for area in PACK.areas} <= set(said)
    assert "▲ Rupert 2" in said
    assert text.count(f'r="7.5" fill="{GREEN}"') == len(game.board(R).force.reach) + 1  # one is in the key
    assert not collisions(text)


def test_names_make_way_for_armies_where_the_map_is_crowded():
    game = war()
    for area, general in (("banbury", "rupert"), ("lichfield", "hopton"), ("bedford", "charles")):
        place(game, R, area, general, north_militia=1)
    assert not collisions(drawing(game, R))


def test_a_map_with_no_positions_is_drawn():
    text = orjson.dumps(pack_data()).decode()
    for area in PACK.area:
        text = text.replace(f'"{area}"', f'"x{area}"').replace(f' {area}"', f' x{area}"')
    game = start("king-charles", ["ann", "bob"], pack=packs.read_pack(find_game("king-charles"), text.encode()))
    assert not game.board(1).positions
    assert {area.name for area in PACK.areas} <= {line[0] for line in texts(drawing(game, 1))}


def test_a_long_course_is_drawn_to_its_last_column():
    kind = find_game("elephant-rally")
    data = orjson.loads(packs.built_in_text(kind, 1))
    data["segments"]["plain"] = ["." * 10] * 5
    data["courses"]["village"]["segments"][1:1] = ["plain"] * 14
    game = start(kind.name, ["ann", "bob"], pack=packs.read_pack(kind, orjson.dumps(data)))
    assert {str(column + 1) for column in range(game.course.length)} <= {line[0] for line in texts(drawing(game, 1))}


def test_a_game_with_no_picture_of_its_own_gets_its_text_board(sh):
    sh("toy new -f g.json")
    sh("toy show -f g.json --svg toy.svg")
    assert "first to" in words("toy.svg")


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
