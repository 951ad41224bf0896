"""Run this in Blender after importing Troupe's glTF. It brings in the cuts, the zooms and the length of the take."""
import bpy

scene = bpy.context.scene
rate = scene.render.fps / scene.render.fps_base
if "span" in scene:
    scene.frame_start, scene.frame_end = 0, round((scene["span"][1] - scene["span"][0]) * rate)

for camera in [each for each in scene.objects if each.type == "CAMERA"]:
    # Older importers put a camera under an empty, which then has the name and the properties.
    node = camera if "cuts" in camera or "lenses" in camera or not camera.parent else camera.parent
    for seconds in node.get("cuts", []):
        scene.timeline_markers.new(node.name, frame=round(seconds * rate)).camera = camera
        scene.camera = scene.camera or camera
    if "lenses" in node:
        camera.data.sensor_fit, camera.data.sensor_width = "HORIZONTAL", 36
        for seconds, millimetres in zip(node["lensTimes"], node["lenses"]):
            camera.data.lens = millimetres
            camera.data.keyframe_insert("lens", frame=seconds * rate)
        for key in camera.data.animation_data.action.fcurves[0].keyframe_points:
            key.interpolation = "LINEAR"
