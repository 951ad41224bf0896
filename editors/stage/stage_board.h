#pragma once

#include "core/authoring/stage/stage_edits.h"
#include "core/stage/floor.h"

#include <QHash>
#include <QImage>
#include <QObject>
#include <QThreadPool>

namespace troupe {

class FormSession;
class Simulator;
class Stage;
struct RoadNetwork;

/// The stage as the editor's views and tools share it: the pieces of the text as it is now, the level that is being
/// edited, the selection, and what the latest check found.
class StageBoard : public QObject {
    Q_OBJECT

public:
    using Handles = std::vector<authoring::Handle>;

    StageBoard(FormSession& session, const Simulator& simulator, QObject* parent = nullptr);

    [[nodiscard]] FormSession& session() const { return session_; }
    [[nodiscard]] const authoring::Script& script() const { return *script_; }
    /// Of every level. These, and pointers to them, last until `changed`.
    [[nodiscard]] const std::vector<authoring::Piece>& pieces() const { return pieces_; }
    [[nodiscard]] const authoring::Piece* find(const authoring::Handle& handle) const;
    /// Of what is on the level, or of everything if that is nothing.
    [[nodiscard]] Box bounds() const;

    [[nodiscard]] const std::vector<authoring::LevelEntry>& levels() const { return levels_; }
    [[nodiscard]] const authoring::LevelEntry& level() const;
    [[nodiscard]] Level levelNumber() const;
    /// Null on the lowest and on the highest.
    [[nodiscard]] const authoring::LevelEntry* levelBeside(int step) const;
    void setLevel(const std::string& name);
    [[nodiscard]] bool shows(const authoring::Piece& piece) const;

    [[nodiscard]] const Handles& selection() const { return selection_; }
    [[nodiscard]] authoring::Pieces selected() const;
    /// With the walls of its rooms and the doors of its walls.
    [[nodiscard]] authoring::Pieces selectedWithAttached() const;
    void select(Handles handles);
    void selectAll();

    /// Null if the project lacks the file, or it is no picture.
    [[nodiscard]] QImage picture(const std::string& file) const {
        return pictures_.value(QString::fromStdString(file));
    }
    /// These three are as of the latest check. The roads may be null.
    [[nodiscard]] const RoadNetwork* roads() const;
    [[nodiscard]] std::vector<Area> unreached() const;
    [[nodiscard]] const std::map<authoring::Handle, Diagnostic>& faults() const { return faults_; }

signals:
    /// The text has changed, so a gesture that is under way must be given up. `changed` follows.
    void edited();
    void changed();
    void selectionChanged();
    void levelChanged();

private:
    void followText();
    void followCheck();
    void readPieces();
    void loadPictures();
    void findUnreached();

    FormSession& session_;
    const Simulator& simulator_;
    std::shared_ptr<const authoring::Script> script_;
    std::vector<authoring::Piece> pieces_;
    std::vector<authoring::LevelEntry> levels_{{}};
    std::string level_;
    Handles selection_;
    QHash<QString, QImage> pictures_;

    std::shared_ptr<const Layout> layout_;
    std::shared_ptr<const Stage> stage_;
    std::vector<Floor> unreached_;
    std::map<authoring::Handle, Diagnostic> faults_;
    QThreadPool surveyor_;
};

} // namespace troupe
