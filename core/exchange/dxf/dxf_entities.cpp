#include "core/exchange/dxf/dxf_entities.h"

#include "core/exchange/dxf/dxf_groups.h"
#include "core/exchange/text_scan.h"

#include <dxflib/dl_creationadapter.h>
#include <dxflib/dl_dxf.h>

#include <utility>

namespace troupe {
namespace {

// Group codes that dxflib reads but does not pass on, and the bits of the one for flags.
constexpr int kConstantWidth = 43;
constexpr int kStartWidth = 40;
constexpr int kInvisible = 60;
constexpr int kFlags = 70;
constexpr int kFrozenLayer = 1;
constexpr int kExternalBlock = 4;
constexpr int kInvisibleAttribute = 1;
constexpr int kClosedPolyline = 1;
constexpr int kSpatialPolyline = 8;
constexpr int kMeshPolyline = 16 | 64;
constexpr int kSplineFrameVertex = 16;

class EntityCollector final : public DL_CreationAdapter {
public:
    explicit EntityCollector(DL_Dxf& parser) : parser_(parser) {}

    DxfContent take() { return std::move(content_); }

    void setVariableInt(const std::string& name, int value, int /*code*/) override {
        using enum DrawingUnit;
        const std::map<int, DrawingUnit> units{{1, Inch},  {2, Foot},       {4, Millimetre}, {5, Centimetre},
                                               {6, Metre}, {14, Decimetre}, {21, Foot}};
        if (name == "$INSUNITS" && units.contains(value)) {
            content_.unit = units.at(value);
        }
    }

    void addLayer(const DL_LayerData& layer) override {
        if ((layer.flags & kFrozenLayer) != 0 || getAttributes().getColor() < 0) {
            content_.hiddenLayers.insert(folded(plainDxfText(layer.name)));
        }
    }

    void addBlock(const DL_BlockData& data) override {
        DxfBlock& block = content_.blocks[folded(plainDxfText(data.name))];
        block = DxfBlock{{data.bpx, data.bpy}, {}, (data.flags & kExternalBlock) != 0};
        entities_ = &block.entities;
    }

    void endBlock() override { entities_ = &content_.modelSpace; }

    void addLine(const DL_LineData& line) override { add(Stroke{{{line.x1, line.y1}, {line.x2, line.y2}}}); }

    void addArc(const DL_ArcData& arc) override {
        const PlaneMap circle{{arc.radius, 0}, {0, arc.radius}, {arc.cx, arc.cy}};
        add(mapped(unitArc(fromDegrees(arc.angle1), fromDegrees(arc.angle2)), ownFrame() * circle));
    }

    void addCircle(const DL_CircleData& circle) override {
        addArc({circle.cx, circle.cy, circle.cz, circle.radius, 0, 0});
    }

    void addEllipse(const DL_EllipseData& ellipse) override {
        const Point minor = Point{-ellipse.my, ellipse.mx} * (ellipse.ratio * getExtrusion()->getDirection()[2]);
        add(mapped(unitArc({ellipse.angle1}, {ellipse.angle2}),
                   {{ellipse.mx, ellipse.my}, minor, {ellipse.cx, ellipse.cy}}));
    }

    /// Its corners come in the order of a Z.
    void addSolid(const DL_SolidData& solid) override {
        Stroke outline;
        for (const int corner : {0, 1, 3, 2, 0}) {
            extendTo(outline, {solid.x[corner], solid.y[corner]}, 0);
        }
        add(mapped(std::move(outline), ownFrame()));
    }

    void addTrace(const DL_TraceData& trace) override { addSolid(trace); }

    void addPolyline(const DL_PolylineData& data) override {
        polyline_.reset();
        if (isShown() && (data.flags & kMeshPolyline) == 0) {
            polyline_ = OpenPolyline{layer(), (data.flags & kSpatialPolyline) != 0 ? PlaneMap{} : ownFrame(),
                                     (data.flags & kClosedPolyline) != 0};
            polyline_->stroke.width = parser_.getRealValue(kConstantWidth, parser_.getRealValue(kStartWidth, 0));
        }
    }

    void addVertex(const DL_VertexData& vertex) override {
        if (polyline_ && (parser_.getIntValue(kFlags, 0) & kSplineFrameVertex) == 0) {
            extendTo(polyline_->stroke, {vertex.x, vertex.y}, std::exchange(polyline_->bulge, vertex.bulge));
        }
    }

    void addSpline(const DL_SplineData& data) override { spline_ = Spline{data.degree}; }
    void addKnot(const DL_KnotData& knot) override { spline_->knots.push_back(knot.k); }
    void addFitPoint(const DL_FitPointData& point) override { spline_->fitted.push_back({point.x, point.y}); }

    void addControlPoint(const DL_ControlPointData& point) override {
        spline_->controls.push_back({point.x, point.y});
        spline_->weights.push_back(point.w);
    }

    void endEntity() override {
        if (spline_) {
            add(strokeOf(*spline_));
        } else if (polyline_ && !polyline_->stroke.points.empty()) {
            if (polyline_->closed) {
                extendTo(polyline_->stroke, polyline_->stroke.points.front(), polyline_->bulge);
            }
            entities_->push_back({polyline_->layer, mapped(std::move(polyline_->stroke), polyline_->frame)});
        }
        spline_.reset();
        polyline_.reset();
    }

    void addInsert(const DL_InsertData& data) override {
        const Point ahead = direction(fromDegrees(data.angle));
        const PlaneMap turned = ownFrame() * PlaneMap{ahead, {-ahead.y, ahead.x}, {data.ipx, data.ipy}};
        add(DxfInsert{plainDxfText(data.name), turned * PlaneMap{{data.sx, 0}, {0, data.sy}}, std::max(data.cols, 1),
                      std::max(data.rows, 1), turned.x * data.colSp, turned.y * data.rowSp});
    }

    void addText(const DL_TextData& text) override {
        const bool isAligned =
            (text.hJustification != 0 || text.vJustification != 0) && std::isfinite(text.apx + text.apy);
        add(DrawingLabel{plainDxfText(text.text),
                         ownFrame()(isAligned ? Point{text.apx, text.apy} : Point{text.ipx, text.ipy}), text.height});
    }

    void addAttribute(const DL_AttributeData& attribute) override {
        if ((parser_.getIntValue(kFlags, 0) & kInvisibleAttribute) == 0) {
            add(DrawingLabel{plainDxfText(attribute.text), ownFrame()({attribute.ipx, attribute.ipy}),
                             attribute.height});
        }
    }

    void addMTextChunk(const std::string& chunk) override { chunks_ += chunk; }

    void addMText(const DL_MTextData& text) override {
        add(DrawingLabel{plainDxfText(std::exchange(chunks_, {}) + text.text), {text.ipx, text.ipy}, text.height});
    }

private:
    struct OpenPolyline {
        std::string layer;
        PlaneMap frame;
        bool closed = false;
        Stroke stroke;
        /// Of the stretch that starts at the latest vertex.
        double bulge = 0;
    };

    std::string layer() { return plainDxfText(getAttributes().getLayer()); }
    bool isShown() { return !getAttributes().isInPaperSpace() && parser_.getIntValue(kInvisible, 0) == 0; }

    template <typename Content>
    void add(Content content) {
        if (isShown()) {
            entities_->push_back({layer(), std::move(content)});
        }
    }

    /// Flat entities have axes of their own, which follow from their extrusion by DXF's "arbitrary axis algorithm". One
    /// that was mirrored is extruded downwards.
    PlaneMap ownFrame() {
        constexpr double kNearlyUpright = 1.0 / 64;
        const double* given = getExtrusion()->getDirection();
        const double size = std::hypot(given[0], given[1], given[2]);
        if (size == 0) {
            return {};
        }
        const Point3 up{given[0] / size, given[1] / size, given[2] / size};
        const bool isUpright = std::abs(up.x) < kNearlyUpright && std::abs(up.y) < kNearlyUpright;
        const Point3 across = isUpright ? Point3{up.z, 0, -up.x} : Point3{-up.y, up.x, 0};
        const double span = std::hypot(across.x, across.y, across.z);
        return {Point{across.x, across.y} / span,
                Point{up.y * across.z - up.z * across.y, up.z * across.x - up.x * across.z} / span,
                Point{up.x, up.y} * getExtrusion()->getElevation()};
    }

    DL_Dxf& parser_;
    DxfContent content_;
    std::vector<DxfEntity>* entities_ = &content_.modelSpace;
    std::optional<OpenPolyline> polyline_;
    std::optional<Spline> spline_;
    std::string chunks_;
};

} // namespace

DxfContent readEntities(const std::string& groups) {
    DL_Dxf parser;
    EntityCollector collector(parser);
    std::istringstream stream(groups);
    parser.in(stream, &collector);
    return collector.take();
}

} // namespace troupe
