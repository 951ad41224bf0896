#include "viewport/render/materials.h"

#include <QUrl>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace troupe {
namespace {

using namespace Qt3DRender;

struct Recipe {
    DrawPhase phase;
    const char* vertexFile;
    const char* fragmentFile;
    std::vector<const char*> defines;
};

QByteArray sourceOf(const char* file, const Recipe& recipe, Fineness fineness) {
    QByteArray source = fineness == Fineness::Fine ? "#version 330 core\n#define FINE\n" : "#version 330 core\n";
    for (const char* name : recipe.defines) {
        source += QByteArray("#define ") + name + '\n';
    }
    return source + QShaderProgram::loadSource(QUrl(QStringLiteral("qrc:/shaders/") + QLatin1String(file)));
}

void addBlending(QRenderPass* pass, DrawPhase phase) {
    auto* factors = new QBlendEquationArguments;
    factors->setSourceRgba(QBlendEquationArguments::One);
    factors->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    if (phase == DrawPhase::Paint) {
        // The backdrop's alpha says where the sun falls, and must be kept.
        factors->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        factors->setSourceAlpha(QBlendEquationArguments::Zero);
        factors->setDestinationAlpha(QBlendEquationArguments::One);
    }
    auto* equation = new QBlendEquation;
    equation->setBlendFunction(phase == DrawPhase::Shadows ? QBlendEquation::Max : QBlendEquation::Add);
    pass->addRenderState(factors);
    pass->addRenderState(equation);
    pass->addRenderState(new QNoDepthMask);
}

QRenderPass* passOf(const Recipe& recipe, Fineness fineness) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(sourceOf(recipe.vertexFile, recipe, fineness));
    program->setFragmentShaderCode(sourceOf(recipe.fragmentFile, recipe, fineness));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(filterKeyOf(recipe.phase, fineness));

    auto* culling = new QCullFace;
    culling->setMode(recipe.phase == DrawPhase::Casting ? QCullFace::NoCulling : QCullFace::Back);
    pass->addRenderState(culling);
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(QDepthTest::Less);
    pass->addRenderState(depthTest);
    if ((recipe.phase >= DrawPhase::Paint && recipe.phase <= DrawPhase::Marks) || recipe.phase == DrawPhase::Vapours) {
        addBlending(pass, recipe.phase);
    }
    return pass;
}

QMaterial* materialOf(Qt3DCore::QNode* owner, std::initializer_list<Recipe> recipes) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const Recipe& recipe : recipes) {
        technique->addRenderPass(passOf(recipe, Fineness::Coarse));
        if (recipe.phase >= DrawPhase::Solids && recipe.phase <= DrawPhase::Paint) {
            technique->addRenderPass(passOf(recipe, Fineness::Fine));
        }
    }
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial(owner);
    material->setEffect(effect);
    return material;
}

QMaterial* groundMaterial(Qt3DCore::QNode* owner, DrawPhase phase, std::vector<const char*> defines) {
    return materialOf(owner, {{phase, "ground.vert", "ground.frag", std::move(defines)}});
}

QMaterial* facadeMaterial(Qt3DCore::QNode* owner, const char* fragmentFile) {
    return materialOf(owner, {{DrawPhase::Solids, "facade.vert", fragmentFile},
                              {DrawPhase::Casting, "solid.vert", "depth.frag", {"CASTING"}}});
}

} // namespace

QFilterKey* filterKeyOf(DrawPhase phase, Fineness fineness) {
    auto* key = new QFilterKey;
    key->setName(QStringLiteral("phase"));
    key->setValue(2 * static_cast<int>(phase) + static_cast<int>(fineness));
    return key;
}

Materials::Materials(Qt3DCore::QNode* owner)
    : solid(materialOf(owner, {{DrawPhase::Solids, "solid.vert", "solid.frag"},
                               {DrawPhase::Casting, "solid.vert", "depth.frag", {"CASTING"}}})),
      windows(facadeMaterial(owner, "windows.frag")),
      shopFront(facadeMaterial(owner, "shop_front.frag")),
      grounds{groundMaterial(owner, DrawPhase::Grounds, {"SLABS"}),
              groundMaterial(owner, DrawPhase::Grounds, {"ZEBRA"}),
              groundMaterial(owner, DrawPhase::Grounds, {"MOTTLED"}),
              groundMaterial(owner, DrawPhase::Grounds, {"RIPPLES"})},
      land(groundMaterial(owner, DrawPhase::Distance, {"MOTTLED", "LAND"})),
      sky(materialOf(owner, {{DrawPhase::Distance, "screen.vert", "sky.frag", {"SKY"}}})),
      paint(groundMaterial(owner, DrawPhase::Paint, {"PAINT"})),
      personShadow(materialOf(owner, {{DrawPhase::Shadows, "person_shadow.vert", "flat_shadow.frag"}})),
      distantShadow(materialOf(owner, {{DrawPhase::Shadows, "person_shadow.vert", "flat_shadow.frag", {"DISTANT"}}})),
      mark(materialOf(owner, {{DrawPhase::Marks, "mark.vert", "mark.frag"}})),
      heat(materialOf(owner, {{DrawPhase::Heat, "heat.vert", "heat.frag"}})),
      person(materialOf(owner, {{DrawPhase::Bodies, "person.vert", "person.frag"}})),
      distantPerson(materialOf(owner, {{DrawPhase::Bodies, "person.vert", "person.frag", {"DISTANT"}}})),
      puppet(materialOf(owner, {{DrawPhase::Bodies, "person.vert", "person.frag", {"PUPPET"}}})),
      puppetShadow(materialOf(owner, {{DrawPhase::Shadows, "puppet_shadow.vert", "flat_shadow.frag"}})),
      movingSolid(materialOf(owner, {{DrawPhase::Bodies, "solid.vert", "solid.frag", {"LIVE"}}})),
      movingShadow(materialOf(owner, {{DrawPhase::Shadows, "solid.vert", "flat_shadow.frag", {"FLATTENED"}}})),
      stain(materialOf(owner, {{DrawPhase::Stains, "sprite.vert", "stain.frag"}})),
      vapour(materialOf(owner, {{DrawPhase::Vapours, "sprite.vert", "vapour.frag"}})),
      composite(materialOf(owner, {{DrawPhase::Composite, "screen.vert", "composite.frag"}})) {}

} // namespace troupe
