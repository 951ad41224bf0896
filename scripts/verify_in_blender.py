"""The part of verify-exports that runs in Blender: imports run.glb, compares it with tracks.csv and renders it."""
import collections
import csv
import math
import pathlib
import runpy
import sys

import bpy
import mathutils

FRAMES_A_SECOND = 30
METRES_OFF = 0.02
# The middle of a body that lies, sits or is thrown is not over its track.
SKIN_METRES_OFF = 1.2

folder, *moments = sys.argv[sys.argv.index("--") + 1 :]
folder = pathlib.Path(folder)

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps = FRAMES_A_SECOND
# With smooth normals, Blender 3.4's importer uses a name that NumPy 1.24 no longer has.
bpy.ops.import_scene.gltf(filepath=str(folder / "run.glb"), import_shading="FLAT")
runpy.run_path(str(pathlib.Path(__file__).parent.parent / "docs" / "blender_cameras.py"))


def compare():
    rows = collections.defaultdict(list)
    with open(folder / "tracks.csv", newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table):
            if float(row["time"]) % 5 == 0:
                rows[float(row["time"])].append(row)
    origin = mathutils.Vector((*scene["origin"], 0))
    armatures = [each for each in scene.objects if each.type == "ARMATURE"]
    worst = worst_skin = 0
    for seconds, present in rows.items():
        scene.frame_set(round(seconds * FRAMES_A_SECOND))
        graph = bpy.context.evaluated_depsgraph_get()
        for row in present:
            wanted = mathutils.Vector([float(row[axis]) - origin[index] for index, axis in enumerate("xyz")])
            actor = scene.objects[row["actor"]]
            assert actor.scale.x > 0.5, f"{actor.name} is hidden at {seconds} s"
            off = actor.matrix_world.translation - wanted
            # The track of a ball in the air has the ground under it.
            worst = max(worst, off.xy.length if actor["body"] == "prop" else off.length)
            if actor.type == "ARMATURE":
                body = scene.objects[actor.name + ":Body"].evaluated_get(graph)
                middle = body.matrix_world @ (sum(map(mathutils.Vector, body.bound_box), mathutils.Vector()) / 8)
                worst_skin = max(worst_skin, (middle - wanted).xy.length)
    print(f"  {bpy.app.version_string}: {len(armatures)} armatures; {sum(map(len, rows.values()))} positions compared")
    print(f"  furthest from its track: a node {worst * 100:.1f} cm, the middle of a skin {worst_skin * 100:.0f} cm")
    assert armatures and worst < METRES_OFF and worst_skin < SKIN_METRES_OFF


def render():
    sun = bpy.data.objects.new("Sun", bpy.data.lights.new("Sun", "SUN"))
    sun.data.energy = 3
    sun.rotation_euler = (math.radians(40), 0, math.radians(-35))
    scene.collection.objects.link(sun)
    scene.world = bpy.data.worlds.new("Sky")
    scene.world.color = (0.45, 0.55, 0.7)
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 12
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = 960, 540
    for seconds in moments:
        scene.frame_set(round(float(seconds) * FRAMES_A_SECOND))
        scene.render.filepath = str(folder / f"at-{seconds}.png")
        bpy.ops.render.render(write_still=True)
        print(f"  {scene.render.filepath}, through {scene.camera.name}")


compare()
render()
