#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kModelNotGltf{"model-not-gltf", TROUPE_TEXT("Core", "this is not a glTF model; export it as glTF 2.0 (.glb or .gltf)")};
inline constexpr Wording kModelTooOld{"model-too-old", TROUPE_TEXT("Core", "this model is in glTF 1; export it again as glTF 2.0")};
inline constexpr Wording kModelCutShort{"model-cut-short", TROUPE_TEXT("Core", "the model is cut short; copy or export it again")};
inline constexpr Wording kModelUnreadable{"model-unreadable", TROUPE_TEXT("Core", "the model cannot be read: %1")};
inline constexpr Wording kModelDamaged{"model-damaged", TROUPE_TEXT("Core", "the model is damaged: entry %2 of its '%1' is missing or does not fit its data")};
inline constexpr Wording kModelCompressed{"model-compressed", TROUPE_TEXT("Core", "the model is compressed with %1, which Troupe cannot unpack; export it again without compression")};
inline constexpr Wording kModelLacksFile{"model-lacks-file", TROUPE_TEXT("Core", "the model needs the file '%1' in its own folder; put it there, or export the model as one .glb")};
inline constexpr Wording kModelLacksTexture{"model-lacks-texture", TROUPE_TEXT("Core", "the texture '%1' is missing or is neither PNG nor JPEG, so its surfaces have a plain colour")};
inline constexpr Wording kModelEmpty{"model-empty", TROUPE_TEXT("Core", "the model has no surfaces; points, lines, lights and cameras are not read")};
inline constexpr Wording kModelTooLarge{"model-too-large", TROUPE_TEXT("Core", "the model has more than %1 triangles; reduce it in the program that made it")};
inline constexpr Wording kModelSimplified{"model-simplified", TROUPE_TEXT("Core", "the model was simplified from %1 to %2 triangles")};
inline constexpr Wording kModelStandsStill{"model-stands-still", TROUPE_TEXT("Core", "the model's animations are left out")};
inline constexpr Wording kModelNestedTooDeeply{"model-nested-too-deeply", TROUPE_TEXT("Core", "the description of the model is nested more than %1 deep")};
// clang-format on

} // namespace troupe::messages
