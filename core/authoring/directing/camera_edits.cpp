#include "core/authoring/directing/camera_edits.h"

#include "core/authoring/directing/happening.h"
#include "core/scenario/keep_text.h"
#include "core/scenario/parser.h"

#include <algorithm>
#include <cmath>

namespace troupe::authoring {
namespace {

std::string spellRaised(Point3 point) {
    return "(" + formatNumber(point.x) + ", " + formatNumber(point.y) + ") height " + formatNumber(point.z) + " m";
}

std::string spellLens(Metres focalLength) {
    return formatNumber(focalLength.value * 1000, 1) + " mm";
}

/// A new clause unless the camera has one of that form at that time.
Field clauseAt(const Script& script, const std::string& camera, const std::string& form, Ticks time) {
    Field field{{"camera", camera}, form, {}, Field::kAnother};
    const Declared* declared = script.find(field.declaration);
    const std::vector<const Node*> clauses = declared == nullptr ? std::vector<const Node*>() : declared->clauses(form);
    for (std::size_t index = 0; index < clauses.size(); ++index) {
        if (const Node& given = (*clauses[index])["time"];
            given.kind == NodeKind::Number && fromSeconds(given.quantity.value) == time) {
            field.ordinal = index;
        }
    }
    return field;
}

TextEdits joined(TextEdits first, const TextEdits& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

TextEdits addCamera(const Script& script, const NamedCamera& camera) {
    return {appendDeclaration(script.tree(), "camera",
                              "camera " + spellName(camera.name) + " {\n  at " + spellRaised(camera.eye) +
                                  "\n  looks at " + spellRaised(camera.target) + "\n  lens " +
                                  spellLens(camera.focalLength) + "\n}")};
}

TextEdits setCameraView(const Script& script, const std::string& camera, const CameraKey& view) {
    const Handle handle{"camera", camera};
    return joined(joined(setField(script, {handle, "at"}, "at " + spellRaised(view.eye)),
                         setField(script, {handle, "looks"}, "looks at " + spellRaised(view.target))),
                  setCameraLens(script, camera, view.focalLength));
}

TextEdits setCameraLens(const Script& script, const std::string& camera, Metres focalLength) {
    return setField(script, {{"camera", camera}, "lens", "value"}, spellLens(focalLength));
}

TextEdits setCameraSubject(const Script& script, const std::string& camera, const std::string& actor,
                           Following following) {
    Field field{{"camera", camera}, "travels"};
    field.clause = nodeOf(script, field) != nullptr ? "travels" : "follows";
    const std::string opening = following == Following::Travelling ? "travels with " : "follows ";
    return setField(script, field, actor.empty() ? std::string() : opening + spellActors({actor}));
}

TextEdits setCameraChase(const Script& script, const std::string& camera, const std::string& actor, Metres length) {
    const std::string who = spellActors({actor});
    const double behind = 5 + 1.5 * length.value;
    return setField(script, {{"camera", camera}, "driven"},
                    actor.empty() ? std::string()
                                  : "driven from low_pass(" + who + ".position - towards(" + who + ".heading, " +
                                        formatNumber(behind, 1) + " m), 0.8 s) height " + formatNumber(behind / 2, 1) +
                                        " m looking at low_pass(" + who + ".position, 0.2 s) height 1.2 m");
}

TextEdits setCameraKey(const Script& script, const std::string& camera, const CameraKey& key) {
    return setField(script, clauseAt(script, camera, "key", key.time),
                    "key at " + spellTime(key.time) + " from " + spellRaised(key.eye) + " looking at " +
                        spellRaised(key.target) + " with lens " + spellLens(key.focalLength));
}

TextEdits addCut(const Script& script, const Cut& cut) {
    return setField(script, clauseAt(script, cut.camera, "cut", cut.time), "cut at " + spellTime(cut.time));
}

TextEdits moveCameraClause(const Script& script, const std::string& camera, const std::string& form, Ticks from,
                           std::optional<Ticks> to) {
    const Field field = clauseAt(script, camera, form, from);
    if (field.ordinal == Field::kAnother) {
        return {};
    }
    return to ? setField(script, field.sibling("time"), spellTime(*to)) : setField(script, field, {});
}

CameraKey rounded(CameraKey key) {
    const auto toCentimetres = [](Point3 point) {
        return Point3{std::round(point.x * 100) / 100, std::round(point.y * 100) / 100,
                      std::round(point.z * 100) / 100};
    };
    return {
        key.time, toCentimetres(key.eye), toCentimetres(key.target), {std::round(key.focalLength.value * 1e4) / 1e4}};
}

bool differOnlyInCameras(const std::string& one, const std::string& other) {
    const auto restOf = [](const std::string& text) {
        std::vector<Node> declarations = parse({{}, text}).declarations;
        std::erase_if(declarations, [](const Node& each) { return each.text == "camera" || each.text == "look"; });
        return declarations;
    };
    return std::ranges::equal(restOf(one), restOf(other), sameMeaning);
}

} // namespace troupe::authoring
