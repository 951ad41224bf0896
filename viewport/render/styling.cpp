#include "viewport/render/styling.h"

#include "viewport/render/frame_graph.h"

#include <QVector2D>
#include <QVector3D>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QShaderProgram>

namespace troupe {
namespace {

using Qt3DRender::QShaderProgram;

/// The height of a picture in which a line is as many pixels wide as the look says.
constexpr double kUsualHeight = 1080;

QByteArray definesOf(RenderStyle style) {
    switch (style) {
    case RenderStyle::Cel: return "#define DRAWN\n#define CEL\n";
    case RenderStyle::Outline: return "#define DRAWN\n#define OUTLINE\n";
    case RenderStyle::Shaded: break;
    }
    return {};
}

/// The defines follow the line that gives the version.
QByteArray restyled(QByteArray source, RenderStyle style) {
    for (const RenderStyle earlier : {RenderStyle::Cel, RenderStyle::Outline}) {
        source.replace(definesOf(earlier), QByteArray());
    }
    return source.insert(source.indexOf('\n') + 1, definesOf(style));
}

QVector3D toVector(Colour colour) {
    return QVector3D(colour.red, colour.green, colour.blue) / 255;
}

} // namespace

void useStyle(FrameGraph& graph, RenderStyle style) {
    for (QShaderProgram* program : graph.root()->findChildren<QShaderProgram*>()) {
        program->setVertexShaderCode(restyled(program->vertexShaderCode(), style));
        program->setFragmentShaderCode(restyled(program->fragmentShaderCode(), style));
    }
    graph.load();
}

void useColoursOf(FrameGraph& graph, const RenderLook& look) {
    graph.setUniform("lookBands", static_cast<float>(std::max(look.bands, 2)));
    graph.setUniform("lookInk", toVector(look.ink));
    graph.setUniform("lookPaper", toVector(look.paper));
}

void useLinesOf(FrameGraph& graph, const RenderLook& look, InkedLayer layer, PictureSize texels, PictureSize size) {
    constexpr float kMostRings = 6;
    const QVector2D width =
        QVector2D(static_cast<float>(texels.width) * static_cast<float>(size.height) / static_cast<float>(size.width),
                  static_cast<float>(texels.height)) *
        static_cast<float>(look.lineWidth / kUsualHeight);
    // The stage's lines lie on both sides of an edge, and those of what moves on one.
    const QVector2D reach = layer == InkedLayer::Stage ? width / 2 : width;
    graph.setUniform("inksStage", layer == InkedLayer::Stage ? 1.0F : 0.0F);
    graph.setUniform("lineReach", reach);
    graph.setUniform("paintLineWidth", width * 0.6F);
    graph.setUniform("lineRings", static_cast<int>(std::clamp(std::round(reach.y() / 2), 1.0F, kMostRings)));
    graph.setUniform("lineStrength", std::min(1.0F, std::sqrt(reach.y())));
}

} // namespace troupe
