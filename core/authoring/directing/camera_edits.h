#pragma once

#include "core/authoring/fields.h"
#include "core/stage/layout.h"

// Edits to cameras. A key or a cut is found by its time, so one that is timed by a formula gives no edits.

namespace troupe::authoring {

TextEdits addCamera(const Script& script, const NamedCamera& camera);
/// Where it stands, what it looks at and its lens, before any key.
TextEdits setCameraView(const Script& script, const std::string& camera, const CameraKey& view);
TextEdits setCameraLens(const Script& script, const std::string& camera, Metres focalLength);
/// With an empty name it goes with nobody.
TextEdits setCameraSubject(const Script& script, const std::string& camera, const std::string& actor,
                           Following following);
/// Has signals drive it along behind the actor, who is so long. With an empty name, nothing drives it.
TextEdits setCameraChase(const Script& script, const std::string& camera, const std::string& actor, Metres length = {});

/// Takes the place of one at the same time.
TextEdits setCameraKey(const Script& script, const std::string& camera, const CameraKey& key);
TextEdits addCut(const Script& script, const Cut& cut);
/// `form` is "key" or "cut". Without `to`, the clause is removed.
TextEdits moveCameraClause(const Script& script, const std::string& camera, const std::string& form, Ticks from,
                           std::optional<Ticks> to);

/// As the text will hold it.
CameraKey rounded(CameraKey key);
/// Whether the texts say the same, apart from their cameras and looks.
bool differOnlyInCameras(const std::string& one, const std::string& other);

} // namespace troupe::authoring
