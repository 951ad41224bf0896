#pragma once

#include "editors/common/latest_job.h"
#include "viewport/film/film_order.h"

#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QProgressBar;

namespace troupe {

class FilmForm;
class FilmJob;
class FilmMonitor;
class NoticeBar;
struct FilmNews;
struct FilmProgress;
struct WindowParts;
struct Workspace;

/// Orders a film and shows it being made. It does not hold up the window, and closing it lets the film go on.
class FilmDialog : public QDialog {
    Q_OBJECT

public:
    explicit FilmDialog(const WindowParts& parts);
    ~FilmDialog() override;

    /// From the order until the film is made, has failed or is stopped.
    [[nodiscard]] bool busy() const { return order_.has_value(); }

signals:
    /// A few words for the status bar. Empty once it is no longer busy.
    void progressed(const QString& brief);
    void noted(const QString& news);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QBoxLayout* makeButtons();
    void followWorkspace();
    void showForm();
    void showObstacle();
    [[nodiscard]] QString caveat(const FilmOrder& order) const;
    void drawPreview();

    void placeOrder();
    [[nodiscard]] bool mayOverwrite(const FilmOrder& order);
    void beginOnceSimulated();
    void showProgress(const FilmProgress& progress, const QImage& preview);
    void stop();
    void end(const FilmNews& outcome);
    void say(const QString& words, const QColor& colour = {});

    Workspace& workspace_;
    FilmForm* form_;
    FilmMonitor* monitor_;
    NoticeBar* obstacle_;
    QLabel* summary_;
    QLabel* state_;
    QProgressBar* bar_;
    QPushButton* open_;
    QPushButton* folder_;
    QPushButton* stop_;
    QPushButton* make_;

    LatestJob askingFfmpeg_;
    QString whyNoMovies_;
    /// Set while the choices are those for another scenario.
    bool needsRecall_ = true;
    /// How the last film went is said until the user changes something.
    bool keepsOutcome_ = false;
    QTimer previewPause_;
    /// What the monitor shows or is about to.
    std::optional<FilmOrder> previewed_;
    std::unique_ptr<FilmJob> preview_;
    std::optional<FilmOrder> order_;
    /// Null while the order waits for the simulation.
    std::unique_ptr<FilmJob> job_;
    /// The movie that was last made, or the first of the pictures.
    QString result_;
};

} // namespace troupe
