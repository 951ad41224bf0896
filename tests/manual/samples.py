"""The files that the manual's commands suppose its reader to have."""

import json
import shutil
import struct

from pages import ROOT


def _box_glb():
    corners = [(x, y, z) for z in (0, 4) for y in (0, 2) for x in (0, 6)]
    faces = [(0, 2, 3, 1), (4, 5, 7, 6), (0, 1, 5, 4), (2, 6, 7, 3), (0, 4, 6, 2), (1, 3, 7, 5)]
    data = b"".join(struct.pack("<3f", *corners[face[rank]]) for face in faces for rank in (0, 1, 2, 0, 2, 3))
    scene = json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 36, "type": "VEC3",
                       "min": corners[0], "max": corners[-1]}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}], "buffers": [{"byteLength": len(data)}],
    }).encode()
    scene += b" " * (-len(scene) % 4)
    chunks = struct.pack("<I4s", len(scene), b"JSON") + scene + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _room_dxf():
    corners = [(0, 0), (8000, 0), (8000, 6000), (0, 6000)]
    lines = [("A-WALL", *start, *end) for start, end in zip(corners, corners[1:] + corners[:1])]
    lines += [("A-DOOR", 1000, 0, 2000, 0), ("S-COLS", 4000, 2000, 4000, 3000), ("A-EQPM", 6000, 4000, 7000, 4000)]
    entities = "".join("0 LINE 8 {} 10 {} 20 {} 11 {} 21 {} ".format(*line) for line in lines)
    return f"0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC 0 SECTION 2 ENTITIES {entities}0 ENDSEC 0 EOF ".replace(" ", "\n")


def lay_out(folder):
    shutil.copytree(ROOT / "tests/manual/samples", folder)
    # A map's format is told from its content.
    (folder / "city.osm").rename(folder / "city.osm.pbf")
    made = {"kiosk.glb": _box_glb(), "hall.glb": _box_glb(),
            "office.dxf": _room_dxf().encode(), "first-floor.dxf": _room_dxf().encode(),
            "survey.files/assets/models/kiosk.glb": _box_glb(),
            "survey.files/assets/pictures/survey.png": (ROOT / "docs/network-editor.png").read_bytes()}
    for name, data in made.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
