#pragma once

#include "app/desktop/games/common/spot_canvas.h"
#include "app/desktop/match/common/game_board.h"
#include "app/desktop/match/common/match_controller.h"

#include <QVariantAnimation>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace orbat {

class Banner;

/// A board that is one drawing, above a line that says what to do and has the buttons for it.
class CanvasBoard : public GameBoard {
    Q_OBJECT

public:
    void refresh() final;
    QWidget* makeReport() final;

protected:
    CanvasBoard(MatchController& controller, QSizeF least);

    /// How the game is won, for one who has never played it.
    struct Goal {
        QString aim;
        QStringList details;
        QString rule;
    };

    /// Shown above the board until the user's first decision.
    [[nodiscard]] virtual Goal goal() const = 0;
    /// The match has moved on, or another seat looks at it: drop the choices that no longer hold.
    virtual void follow() = 0;
    /// Sets the spots, the buttons and the prompt from the position and the user's choices so far.
    virtual void arrange() = 0;
    /// Works out what is shown for the pointed spot, and returns it in words.
    virtual QString inspect() = 0;
    virtual void draw(Easel& easel) const = 0;
    [[nodiscard]] virtual QColor seatColor(Seat seat) const = 0;
    [[nodiscard]] virtual int roundAt(std::size_t moves) const = 0;
    [[nodiscard]] virtual int scoreAt(std::size_t moves, Seat seat) const = 0;

    /// After any change of the user's choices.
    void rearrange();
    QPushButton* addButton(const QString& name, const QKeySequence& keys, const std::function<void()>& act);
    /// Shows a button with this text, or hides it if there is none.
    static void offer(QPushButton* button, const QString& text);
    /// Shows `task` if the viewer can act, and else whose turn it is.
    void setPrompt(const QString& task);
    /// Moves the keyboard to a spot, unless the user has taken it elsewhere in the window.
    void lead(const QString& id);

    [[nodiscard]] MatchController& controller() const { return m_controller; }
    [[nodiscard]] SpotCanvas& canvas() const { return *m_canvas; }
    /// The position that pieces are gliding from, and how far they have come, from 0 to 1.
    [[nodiscard]] std::size_t glideOrigin() const { return m_glideOrigin; }
    [[nodiscard]] double glide() const;

    void focusInEvent(QFocusEvent* event) override;

private:
    void brief();

    MatchController& m_controller;
    Banner* m_briefing;
    SpotCanvas* m_canvas;
    QLabel* m_prompt;
    QHBoxLayout* m_bar;
    QVariantAnimation m_glide;
    std::size_t m_shown;
    std::size_t m_glideOrigin;
    QString m_lead;
    bool m_briefed = false;
};

} // namespace orbat
