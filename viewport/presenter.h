#pragma once

#include "core/scenery/streets/signals.h"
#include "viewport/effects/fire_log.h"
#include "viewport/effects/hose_log.h"
#include "viewport/overlay/overlays.h"
#include "viewport/overlay/plan.h"
#include "viewport/render/graphics.h"
#include "viewport/render/renderer.h"

#include <QStringList>

#include <future>

namespace troupe {

struct HeatLayer;
struct StageSet;

/// A finished picture, and the words to be written over it.
struct Picture {
    QImage image;
    /// The frame in which the captions are placed, which may have fewer pixels than the image or more.
    PictureSize frame;
    std::vector<Caption> captions;
    QStringList footnotes;
    std::vector<OverlayStroke> strokes;
    std::vector<GaugeCard> gaugeCards;
    /// Why overlays that were asked for show nothing. `paint` leaves them to the caller, who knows where there is room.
    QStringList overlayNotes;
    /// The heat map that is in the image, for its legend. It may be null.
    std::shared_ptr<const HeatLayer> heat;

    /// Fills the frame, with the words enlarged by a factor.
    void paint(QPainter& painter, double enlargement = 1) const;
};

/// What a picture is to show. It has `density` pixels for each of the frame's, as a fine screen does.
struct Shot {
    Camera camera;
    PictureSize frame;
    double density = 1;

    [[nodiscard]] Projection inFrame() const { return {camera, frame}; }
    [[nodiscard]] Projection inPixels() const;
};

/// Makes pictures of a take, for the window and for files alike: in 3D if it can, otherwise as a plan.
/// Members that read the take throw `Failure` if it is damaged.
class Presenter {
public:
    explicit Presenter(const Graphics& graphics);
    ~Presenter();

    /// Null to let go of it.
    void setTake(std::shared_ptr<const Take> take);
    void takeGrew();
    /// Held to what is recorded, each time that it is used.
    void setTime(double seconds);
    /// Cuts away the levels above it.
    void setTopLevel(Level top);
    /// In place of the take's. Returns whether that changes anything.
    bool setLooks(std::optional<std::vector<RenderLook>> looks);
    /// It lies on the floors until there is another, or null, or another take.
    void setHeat(std::shared_ptr<const HeatLayer> heat);

    [[nodiscard]] const Take* take() const { return take_.get(); }
    [[nodiscard]] double time() const;
    [[nodiscard]] Level topLevel() const { return top_; }
    /// Why pictures are plans, for which the camera must look straight down. Empty if they are not.
    [[nodiscard]] const QString& whyPlan() const { return whyPlan_; }

    // The rest need a take.
    /// The one in force now.
    [[nodiscard]] const Layout& layout() const;
    /// Its top is one of the layout's levels.
    [[nodiscard]] Cutaway cutaway() const;
    /// Of those who are not cut away.
    const std::vector<ActorPose>& poses();
    /// Sets about building the stage on another thread, and gives that a moment. Returns whether it is built, so that
    /// `draw` and `refine` will not have to wait.
    bool prepare();
    Picture draw(const Shot& shot, const Emphasis& emphasis, Quality quality);
    /// Does a short part of the work for a picture in full quality. Returns whether the slow part is now done.
    bool refine(const Shot& shot);

private:
    /// Puts the set to use if it is the right one, and returns whether it is.
    bool mount();
    void startBuilding();
    void stage();
    [[nodiscard]] TriangleMesh doorLeaves() const;
    Aspect aspectNow(const SignalPole& pole);
    void addLamps(TriangleMesh& mesh, const Projection& view);
    /// From above, lamps do not show, so each stop line takes the colour of its light.
    void markStopLines(std::vector<GroundMark>& marks, const Projection& view);
    /// A town seen whole is too large for even enlarged bodies to show, so each actor is given a dot.
    void markDistantActors(std::vector<GroundMark>& marks, const Projection& view);
    /// Those of fires and hoses, now.
    Effects effects();
    QImage render(const Projection& view, const std::vector<GroundMark>& marks, const CrowdFrame::Request& request);

    QString whyPlan_;
    std::shared_ptr<const Take> take_;
    double seconds_ = 0;
    Level top_ = kEveryLevel;
    std::optional<double> posedAt_;
    std::vector<ActorPose> poses_;
    CrowdFrame crowd_;
    FireLog fires_;
    HoseLog hoses_;
    std::optional<Annotator> annotator_;
    Overlays overlays_;
    std::optional<std::vector<RenderLook>> looks_;
    std::shared_ptr<const HeatLayer> heat_;
    /// Whether the renderer has that one, for the stage that it has.
    bool heatIsLaid_ = true;
    /// These two are made when first needed.
    std::unique_ptr<Renderer> renderer_;
    std::optional<PlanPainter> plan_;
    /// The take's layout that those two were last brought into line with.
    const Layout* stagedLayout_ = nullptr;
    std::optional<LightReader> lights_;
    std::unique_ptr<StageSet> set_;
    std::future<std::unique_ptr<StageSet>> nextSet_;
};

} // namespace troupe
