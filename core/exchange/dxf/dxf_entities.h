#pragma once

#include "core/exchange/dxf/curves.h"

#include <map>
#include <set>
#include <variant>

namespace troupe {

struct DxfInsert {
    std::string block;
    /// From the block's coordinates, less its base point, to those round it.
    PlaneMap frame;
    /// An insert can be a whole array of copies.
    int columns = 1;
    int rows = 1;
    Point columnStep;
    Point rowStep;
};

struct DxfEntity {
    std::string layer;
    std::variant<Stroke, DrawingLabel, DxfInsert> content;
};

struct DxfBlock {
    Point base;
    std::vector<DxfEntity> entities;
    /// It stands for another file.
    bool external = false;
};

/// What a file holds, before its blocks are drawn out. Names are folded, since DXF ignores their case.
struct DxfContent {
    std::optional<DrawingUnit> unit;
    std::set<std::string> hiddenLayers;
    std::map<std::string, DxfBlock> blocks;
    std::vector<DxfEntity> modelSpace;
};

/// Takes the text that `checkedGroups` gives.
DxfContent readEntities(const std::string& groups);

} // namespace troupe
