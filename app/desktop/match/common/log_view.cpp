#include "app/desktop/match/common/log_view.h"

#include "app/common/text.h"
#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/style/colors.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>
#include <utility>

namespace orbat {

/// The log as the viewer may read it, worded once.
class LogModel : public QAbstractListModel {
public:
    struct Line {
        QString text;
        QString rule;
        std::optional<Seat> actor;
        bool heading = false;
        std::size_t position = 0;
        bool inBattle = false;
        mutable QSize size{}; // Wrapping thousands of lines again for each new one would be slow.
    };

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
    }
    [[nodiscard]] const Line& line(int row) const { return m_lines[static_cast<std::size_t>(row)]; }
    [[nodiscard]] bool isLater(int row) const { return line(row).position > m_position; }

    /// The row of the last line up to the match's position.
    [[nodiscard]] int presentRow() const {
        const auto later =
            std::ranges::partition_point(m_lines, [this](const Line& each) { return each.position <= m_position; });
        return static_cast<int>(later - m_lines.begin()) - 1;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Line& wanted = line(index.row());
        if (role != Qt::DisplayRole)
            return {};
        return wanted.rule.isEmpty()
                   ? wanted.text
                   : worded(cite({wanted.rule.toStdString(), Message::verbatim(wanted.text.toStdString())}));
    }

    void follow(const Match& match, Seat viewer) {
        const std::vector<std::string>& moves = match.record().moves;
        const bool grew = viewer == m_viewer && moves.size() >= m_moves.size() &&
                          std::equal(m_moves.begin(), m_moves.end(), moves.begin());
        if (!grew) {
            beginResetModel();
            m_lines.clear();
            m_moves.clear();
            m_untold = 0;
            endResetModel();
        }
        m_viewer = viewer;
        m_position = match.position();
        m_moves.insert(m_moves.end(), moves.begin() + static_cast<std::ptrdiff_t>(m_moves.size()), moves.end());
        const std::vector<LogLine> news = match.log(viewer, std::exchange(m_untold, match.length() + 1));
        if (news.empty())
            return;
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(news.size()) - 1);
        for (const LogLine& added : news) {
            const bool inBattle = added.inBattle.value_or(!m_lines.empty() && m_lines.back().inBattle);
            m_lines.push_back(
                {worded(added.text), qs(added.rule), added.actor, added.heading, added.position, inBattle});
        }
        endInsertRows();
    }

private:
    std::vector<Line> m_lines;
    std::vector<std::string> m_moves;
    std::size_t m_position = 0;
    std::size_t m_untold = 0; // The first position whose lines are not in the list.
    Seat m_viewer = 0;
};

namespace {

constexpr int logIndent = 10;
constexpr int logRuleWidth = 32;

class LogDelegate : public QStyledItemDelegate {
public:
    LogDelegate(const LogModel& model, QListView* view) : QStyledItemDelegate(view), m_model(model), m_view(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const LogModel::Line& line = m_model.line(index.row());
        const int width = m_view->viewport()->width();
        if (line.size.width() != width) {
            const QRect text = QFontMetrics(fontOf(line, option))
                                   .boundingRect(textRect({0, 0, width, 1000}, line), Qt::TextWordWrap, line.text);
            line.size = {width, text.height() + (line.heading ? 10 : 5)};
        }
        return line.size;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const LogModel::Line& line = m_model.line(index.row());
        const Colors colors = Colors::of(option.palette);
        painter->save();
        painter->setOpacity(m_model.isLater(index.row()) ? 0.45 : 1.0);
        if (line.inBattle)
            painter->fillRect(option.rect.adjusted(0, line.heading ? 4 : 0, 0, 0), option.palette.alternateBase());
        if (line.heading)
            painter->fillRect(option.rect.left(), option.rect.top() + 3, option.rect.width(), 1, colors.muted);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, colors.wash(Tone::Info));
        if (line.actor && !line.heading)
            painter->fillRect(
                QRect(textRect(option.rect, line).left() - 8, option.rect.top() + 2, 3, option.rect.height() - 4),
                colors.series(*line.actor));
        QFont font = fontOf(line, option);
        painter->setFont(font);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(textRect(option.rect, line), Qt::TextWordWrap | Qt::AlignVCenter, line.text);
        font.setBold(false);
        font.setUnderline(true);
        font.setPointSizeF(font.pointSizeF() * 0.9);
        painter->setFont(font);
        painter->setPen(option.palette.color(QPalette::Link));
        painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, line.rule);
        painter->restore();
    }

private:
    static QRect textRect(const QRect& row, const LogModel::Line& line) {
        return row.adjusted(line.inBattle && !line.heading ? 2 * logIndent : logIndent, 0, -logRuleWidth, 0);
    }

    static QFont fontOf(const LogModel::Line& line, const QStyleOptionViewItem& option) {
        QFont font = option.font;
        font.setBold(line.heading);
        return font;
    }

    const LogModel& m_model;
    QListView* m_view;
};

} // namespace

LogView::LogView(MatchController& controller, QWidget* parent)
    : QListView(parent), m_controller(controller), m_lines(new LogModel(this)) {
    setAccessibleName(tr("Log"));
    setModel(m_lines);
    setItemDelegate(new LogDelegate(*m_lines, this));
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    // Another width wraps the lines anew, and another height shows more or fewer. Either way the end stays in sight,
    // unless the user has scrolled away from it.
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, end = 0](int /*least*/, int most) mutable {
        if (bar->value() >= std::exchange(end, most))
            bar->setValue(most);
    });
    connect(this, &QListView::clicked, this, &LogView::rewindTo);
    connect(this, &QListView::activated, this, &LogView::rewindTo);
    connect(&controller, &MatchController::changed, this, &LogView::follow);
    follow();
}

void LogView::follow() {
    const Match& match = m_controller.match();
    setAccessibleDescription(m_controller.isAssisted() ? tr("Choose a line to rewind to it.") : QString());
    setToolTip(accessibleDescription());
    m_lines->follow(match, m_controller.viewer());
    if (match.atEnd())
        scrollToBottom();
    else
        scrollTo(m_lines->index(m_lines->presentRow()));
    viewport()->update();
}

void LogView::rewindTo(const QModelIndex& line) {
    const bool last = line.row() == m_lines->rowCount() - 1;
    m_controller.seek(last ? m_controller.match().length() : m_lines->line(line.row()).position);
}

QString LogView::ruleAt(QPoint point) const {
    const QModelIndex line = indexAt(point);
    return line.isValid() && point.x() > viewport()->width() - logRuleWidth ? m_lines->line(line.row()).rule
                                                                            : QString();
}

void LogView::mousePressEvent(QMouseEvent* event) {
    const QString rule = ruleAt(event->pos());
    if (rule.isEmpty() || event->button() != Qt::LeftButton)
        QListView::mousePressEvent(event);
    else
        Q_EMIT ruleRequested(rule);
}

void LogView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(ruleAt(event->pos()).isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    QListView::mouseMoveEvent(event);
}

void LogView::contextMenuEvent(QContextMenuEvent* event) {
    const QPersistentModelIndex line =
        event->reason() == QContextMenuEvent::Keyboard ? currentIndex() : indexAt(event->pos());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (line.isValid()) {
        menu->addAction(tr("Rewind to here"), this,
                        [this, line] {
                            if (line.isValid())
                                rewindTo(line);
                        })
            ->setVisible(m_controller.isAssisted());
        if (const QString rule = m_lines->line(line.row()).rule; !rule.isEmpty())
            menu->addAction(worded(msg("Table", "Rule %1")).arg(rule), this,
                            [this, rule] { Q_EMIT ruleRequested(rule); });
    }
    menu->addAction(tr("Copy the log"), this, [this] {
        QStringList lines;
        for (int row = 0; row < m_lines->rowCount(); ++row)
            lines << m_lines->index(row).data().toString();
        QApplication::clipboard()->setText(lines.join(u'\n'));
    });
    menu->popup(event->globalPos());
}

} // namespace orbat
