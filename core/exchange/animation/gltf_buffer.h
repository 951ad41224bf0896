#pragma once

#include "core/exchange/animation/patchwork.h"

#include <tiny_gltf.h>

#include <span>

// Each of these appends to the one buffer of a file, and returns the number of what it has made.

namespace troupe {

int addBufferView(tinygltf::Model& file, std::span<const std::byte> bytes, int target = 0);

/// An accessor of the given tinygltf type.
int addFloats(tinygltf::Model& file, std::span<const float> numbers, int type, int target = 0);
/// The same with the least and the greatest of each component, which positions and times must have.
int addBoundedFloats(tinygltf::Model& file, std::span<const float> numbers, int type, int target = 0);

/// Without a material.
tinygltf::Primitive addPatch(tinygltf::Model& file, const Patch& patch, Motif motif, bool isSkinned);

} // namespace troupe
