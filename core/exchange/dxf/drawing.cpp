#include "core/exchange/dxf/drawing.h"

#include "core/base/spelling.h"
#include "core/exchange/dxf/dxf_entities.h"
#include "core/exchange/dxf/dxf_groups.h"
#include "core/exchange/dxf/messages.h"
#include "core/exchange/text_scan.h"

#include <algorithm>

namespace troupe {
namespace {

/// Blocks within blocks multiply, so a small file can ask for any number.
constexpr std::size_t kMostPoints = 10'000'000;
constexpr int kDeepestBlock = 32;

/// Where the entities of a block end up.
struct Insertion {
    PlaneMap frame;
    /// What the block has on layer 0 takes the layer of its insert.
    std::string layer = "0";
    std::optional<std::size_t> symbol;
    int depth = 0;
};

class BlockExpander {
public:
    BlockExpander(const std::string& file, const DxfContent& content)
        : content_(content), drawing_{file, content.unit} {}

    Drawing expand() && {
        add(content_.modelSpace, {});
        for (auto& [key, layer] : layers_) {
            drawing_.layers.push_back(std::move(layer));
        }
        for (const std::string& block : missing_) {
            drawing_.warnings.push_back({Severity::Warning, {drawing_.file}, messages::kDxfBlockMissing(block)});
        }
        return std::move(drawing_);
    }

private:
    void add(const std::vector<DxfEntity>& entities, const Insertion& insertion) {
        for (const DxfEntity& entity : entities) {
            const std::string& layer = entity.layer == "0" || entity.layer.empty() ? insertion.layer : entity.layer;
            if (const auto* insert = std::get_if<DxfInsert>(&entity.content)) {
                add(*insert, {insertion.frame, layer, {}, insertion.depth + 1});
            } else if (const auto* label = std::get_if<DrawingLabel>(&entity.content)) {
                count(1 + label->text.size());
                if (!trimmed(label->text).empty()) {
                    layerNamed(layer).labels.push_back(
                        {label->text, insertion.frame(label->point), label->height * insertion.frame.scale()});
                }
            } else if (const auto& stroke = std::get<Stroke>(entity.content); stroke.points.size() > 1) {
                count(stroke.points.size());
                layerNamed(layer).strokes.emplace_back(mapped(stroke, insertion.frame)).symbol = insertion.symbol;
            }
        }
    }

    void add(const DxfInsert& insert, const Insertion& outer) {
        const auto found = content_.blocks.find(folded(insert.block));
        if (found == content_.blocks.end() || (found->second.external && found->second.entities.empty())) {
            count(1);
            missing_.insert(insert.block);
            return;
        }
        if (outer.depth > kDeepestBlock) {
            throw Failure({drawing_.file}, messages::kDxfBlockInItself(insert.block));
        }
        const DxfBlock& block = found->second;
        // A copy costs about as much as this many points, even if it is empty.
        constexpr std::size_t kPointsPerCopy = 10;
        count(std::min(static_cast<std::size_t>(insert.rows) * static_cast<std::size_t>(insert.columns), kMostPoints) *
              kPointsPerCopy);
        for (int row = 0; row < insert.rows; ++row) {
            for (int column = 0; column < insert.columns; ++column) {
                const PlaneMap frame = outer.frame *
                                       PlaneMap{.origin = insert.columnStep * column + insert.rowStep * row} *
                                       insert.frame * PlaneMap{.origin = block.base * -1};
                drawing_.symbols.push_back({insert.block, headingOf(frame.x)});
                add(block.entities, {frame, outer.layer, drawing_.symbols.size() - 1, outer.depth});
            }
        }
    }

    void count(std::size_t points) {
        if ((points_ += points) > kMostPoints) {
            throw Failure({drawing_.file}, messages::kDxfTooLarge(kMostPoints));
        }
    }

    DrawingLayer& layerNamed(const std::string& name) {
        DrawingLayer*& known = bySpelling_[name];
        if (known == nullptr) {
            const std::string key = folded(name);
            known = &layers_.try_emplace(key, DrawingLayer{name, content_.hiddenLayers.contains(key)}).first->second;
        }
        return *known;
    }

    const DxfContent& content_;
    Drawing drawing_;
    std::map<std::string, DrawingLayer> layers_;
    std::map<std::string, DrawingLayer*> bySpelling_;
    std::set<std::string> missing_;
    std::size_t points_ = 0;
};

} // namespace

Drawing readDrawing(const std::string& file, std::string_view bytes) {
    const DxfGroups groups = checkedGroups(file, bytes);
    Drawing drawing = BlockExpander(file, readEntities(groups.text)).expand();
    if (!groups.leftOut.empty()) {
        drawing.warnings.push_back(
            {Severity::Warning, {file}, messages::kDxfLeftOut(listOf({groups.leftOut.begin(), groups.leftOut.end()}))});
    }
    if (std::ranges::all_of(drawing.layers, [](const DrawingLayer& layer) { return layer.strokes.empty(); })) {
        throw Failure({file}, drawing.warnings.empty() ? messages::kDxfEmpty() : drawing.warnings.back().message);
    }
    return drawing;
}

} // namespace troupe
