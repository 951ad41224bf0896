#pragma once

#include "core/base/function_ref.h"
#include "core/take/take.h"
#include "viewport/view_options.h"

#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>

class QMenu;

namespace troupe {

class CameraRig;
class Projection;
class ViewControls;
class Viewfinder;
struct Camera;
struct Film;
struct Graphics;
struct HeatLayer;
struct OverlayChoice;
struct Pointed;
struct Shot;

/// Shows one moment of a take, with its own controls for the camera and the overlays. It has no clock: whoever plays
/// the take calls `setTime`. Without OpenGL it shows a plan, and says why.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    /// Draws with what `graphics` says there is, without looking for itself.
    explicit Viewport(const Graphics& graphics, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Null clears the view. The camera stays where it is, unless this is the first take since `resetCamera` or the
    /// author has changed the opening camera. The take is only read, and only on the thread of the window.
    void setTake(std::shared_ptr<const Take> take);
    /// What to say in place of a picture while there is no take.
    void setPlaceholder(const QString& words);
    /// Call after `Take::refresh` has found something new.
    void takeGrew();
    void setTime(double seconds);
    /// While playing, pictures are drawn at the chosen quality; once paused, in full.
    void setPlaying(bool playing);

    /// An id that is not valid selects nobody.
    void setSelection(ActorId actor);
    [[nodiscard]] ActorId selection() const;
    /// Rings those who are selected along with that one.
    void setCompanions(std::vector<ActorId> actors);

    /// Shows the prompt, and until it is given an empty one, reports clicks by `pointed` instead of selecting.
    void askToPoint(const QString& prompt);
    /// Lets an editor draw over every picture, and tells it how that picture maps the stage to pixels.
    void setOverlay(std::function<void(QPainter&, const Projection&)> overlay);

    void setCameraMode(CameraMode mode);
    [[nodiscard]] CameraMode cameraMode() const;
    /// Goes back to the opening view, and does so again for the next take. Call it when another scenario is opened.
    void resetCamera();
    /// Looks through the camera, however that moves, until the user moves the view. Returns whether there is one of
    /// that name.
    bool useCamera(const std::string& name);
    /// The same for whichever camera the cuts give.
    void showFilm();
    /// The name of the camera that it looks through now. Empty for a free view.
    [[nodiscard]] std::string cameraInUse() const;
    [[nodiscard]] bool showsFilm() const;
    /// Takes the place of the take's cameras and cuts, so that an edit to them shows without a new take.
    void setFilm(const Film& film);
    /// Nothing without a take.
    std::optional<Camera> view();
    void setView(const Camera& camera);
    /// As of the last `view` or picture. A copy can go on following the actor elsewhere, as for a film.
    [[nodiscard]] const CameraRig& rig() const;
    /// Brings the actor into the middle of the view, if it is on stage, or the junction that it works the lights of.
    void frameActor(ActorId actor);
    /// Outlines the place, prop, door, ground, building or wall of that name. An empty name clears the outline.
    void highlightPiece(const std::string& name);
    /// Outlines the piece and moves the camera to show all of it.
    void framePiece(const std::string& name);

    /// Cuts away the levels above it, and takes the camera there. Following or framing an actor changes it.
    void setTopLevel(Level top);
    [[nodiscard]] Level topLevel() const;

    /// Starts as `Draft` if OpenGL runs in software.
    void setQuality(Quality quality);
    [[nodiscard]] Quality quality() const;
    void setPathsShown(bool shown);
    void setLabelsShown(bool shown);
    void setOverlays(const OverlayChoice& overlays);
    void setMeasureSitesShown(bool shown);
    /// Lays it on the floors, with its legend, until there is another, or null, or another take.
    void setHeat(std::shared_ptr<const HeatLayer> heat);
    /// Says over the picture how far a heat map has got, or why there is none.
    void setHeatNote(const QString& note);
    /// What the heat map says of the floor at that pixel. Empty if it has no value there.
    [[nodiscard]] QString heatReadingAt(QPointF pixel) const;
    /// Has a switch for each overlay, for the menu bar to offer too.
    [[nodiscard]] QMenu& overlayMenu() const;
    /// These take the place of the take's looks, so that an edit to them shows without a new take.
    void setLooks(std::optional<std::vector<RenderLook>> looks);
    /// Written over the picture, to tell it from another.
    void setTitle(const QString& title);
    void hideControls();
    /// The first gets a button on the picture while it is enabled, and the second is listed under the cameras.
    void addCommand(QAction* command);
    void addCameraCommand(QAction* command);

    [[nodiscard]] bool showsPlan() const;
    /// Whether the picture on screen is up to date and at full quality.
    [[nodiscard]] bool settled() const;
    /// Where in the widget the middle of the actor's body is, if it is on stage and in view.
    [[nodiscard]] std::optional<QPoint> whereIs(ActorId actor) const;
    /// What the camera sees, so many pixels wide, in full quality and without labels. Null if there is no take.
    QImage photograph(int pixelsWide);

signals:
    /// The user clicked on an actor, who is now selected, or on nobody.
    void picked(troupe::ActorId actor);
    /// With Ctrl or Shift, to add the actor to the selection or take it out. Nothing has changed yet.
    void pickedAlso(troupe::ActorId actor);
    /// A right click. `where` is on the screen.
    void menuAsked(const troupe::Pointed& what, QPoint where);
    /// The picture has been drawn from somewhere else than the last.
    void viewChanged(const troupe::Camera& camera);
    /// The user has chosen it from the list.
    void cameraChosen(const std::string& name);
    /// The user has moved the view.
    void steered();
    void pointed(const troupe::Pointed& what);
    /// Esc was pressed in place of pointing.
    void pointingRefused();
    void qualityChanged(troupe::Quality quality);
    /// The take turned out to be damaged. The view lets go of it.
    void failed(const troupe::Diagnostic& problem);

private:
    struct State;

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void connectControls();
    void showControls();
    void listChoices();
    /// Another first camera is another opening view.
    void noteFirstCamera(const Layout& layout);
    /// With the cameras of the layout that is in force now.
    [[nodiscard]] const Viewfinder& viewfinder() const;
    /// The one that it looks through, or null.
    [[nodiscard]] const NamedCamera* namedCamera() const;
    std::vector<ActorPose> posesToPick();
    void pick(Point pixel);
    void pickAlso(Point pixel);
    void askForMenu(Point pixel);
    void paintTitles(QPainter& painter) const;
    void stepFloors(int step);
    void bringIntoView(const std::string& piece);
    /// Cuts the stage at that level, unless the point can be seen from above as it is.
    void uncover(Point3 point, Level level);
    /// Asks for a new picture.
    void changed();
    void cameraMoved();
    /// Brings the camera up to date with the take, the size of the widget and the selected actor.
    Shot aim();
    void draw(Quality quality);
    [[nodiscard]] QString note() const;
    void refine();
    /// Does the work if there is a take, and lets go of the take if it proves to be damaged.
    void withTake(FunctionRef<void()> work);

    std::unique_ptr<State> state_;
    ViewControls* controls_;
    /// Runs out when there is time to work towards full quality.
    QTimer refining_;
};

} // namespace troupe
