#include "app/desktop/search/search_box.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"
#include "core/search/query_editing.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStringListModel>

namespace orbat {

SearchBox::SearchBox(QWidget* parent)
    : QLineEdit(parent), m_choices(new QStringListModel(this)), m_completer(new QCompleter(m_choices, this)) {
    setClearButtonEnabled(true);
    addAction(icon("search"), QLineEdit::LeadingPosition);
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("A name, or %1").arg("type:tank armor>=3"));
    setToolTip(asRichText(
        tr("Words match names, traits and types. Combine them with “and”, “or”, “not” and brackets.") +
        "\nkind: faction: type: trait: set: id: text: custom: range: token: in:deck is:unplayed\ncost tech armor piercing  = != < <= > >="));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->popup()->installEventFilter(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &SearchBox::complete);
    connect(this, &QLineEdit::textChanged, this, &SearchBox::parse);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::offerCompletions);
}

void SearchBox::setCatalogue(CataloguePtr catalogue) {
    m_catalogue = std::move(catalogue);
    parse();
}

QString SearchBox::hint() const {
    return m_fault ? worded(Problem{{}, m_fault->cause, m_fault->remedy}.describe()) : QString();
}

int SearchBox::faultX() const {
    return m_fault ? std::clamp(xOf(m_fault->span.begin), 0, width()) : 0;
}

void SearchBox::parse() {
    const std::string typed = text().toStdString();
    if (auto parsed = parseQuery(typed, m_catalogue.get())) {
        m_query = std::move(*parsed);
        m_fault = findUnknownValue(m_query, *m_catalogue);
    } else {
        m_fault = std::move(parsed.error());
        m_query = parseUnfinishedQuery(typed, m_catalogue.get()).value_or(m_query);
    }
    setAccessibleDescription(hint());
    update();
    Q_EMIT queryChanged();
}

void SearchBox::offerCompletions() {
    const auto cursor = static_cast<std::size_t>(text().left(cursorPosition()).toUtf8().size());
    const Completions completions = completeQuery(text().toStdString(), cursor, *m_catalogue);
    QAbstractItemView* popup = m_completer->popup();
    if (completions.choices.empty() || !isVisible()) {
        popup->hide();
        return;
    }
    QStringList choices;
    for (const std::string& choice : completions.choices)
        choices << qs(choice);
    m_completing = completions.replaces;
    m_choices->setStringList(choices);
    const int room = 4 * fontMetrics().height();
    m_completer->complete({std::max(0, xOf(m_completing.begin) - 4), 0, popup->sizeHintForColumn(0) + room, height()});
    popup->setCurrentIndex({});
}

void SearchBox::complete(const QString& choice) {
    const int begin = positionOf(m_completing.begin);
    setSelection(begin, positionOf(m_completing.end) - begin);
    const bool isField = choice.endsWith(':') || choice.endsWith('=');
    insert(isField ? choice : choice + ' ');
}

/// Keys go to the open list of completions first.
bool SearchBox::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return QLineEdit::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Tab && key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    const QModelIndex current = m_completer->popup()->currentIndex();
    const QString choice = m_choices->stringList().value(std::max(0, current.row()));
    m_completer->popup()->hide();
    if (key == Qt::Key_Tab || (key != Qt::Key_Escape && current.isValid()))
        complete(choice);
    else if (key != Qt::Key_Escape)
        QCoreApplication::sendEvent(this, event);
    return true;
}

/// Undo is the window's: the focus often rests here while a deck is edited, and a query is not worth undoing.
bool SearchBox::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return true;
    return QLineEdit::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && !text().isEmpty()) {
        clear();
        return;
    }
    if (key == Qt::Key_Down)
        Q_EMIT resultsWanted();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        selectAll(); // The focus stays: in the results, the letters of the next search would be shortcuts.
    QLineEdit::keyPressEvent(event);
}

int SearchBox::positionOf(std::size_t byte) const {
    return static_cast<int>(QString::fromUtf8(text().toUtf8().left(static_cast<qsizetype>(byte))).size());
}

/// Measured from the cursor, whose place already allows for margins, icons and scrolling.
int SearchBox::xOf(std::size_t byte) const {
    const QFontMetrics metrics = fontMetrics();
    return cursorRect().center().x() + metrics.horizontalAdvance(text(), positionOf(byte)) -
           metrics.horizontalAdvance(text(), cursorPosition());
}

void SearchBox::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!m_fault)
        return;
    const int left = faultX();
    const int right = std::clamp(xOf(m_fault->span.end), left + 4, width() + 4);
    const double y = (height() + fontMetrics().height()) / 2.0;
    QPainterPath wave(QPointF(left, y));
    for (int x = left + 2; x <= right; x += 2)
        wave.lineTo(x, y + ((x - left) % 4 == 0 ? 0 : 2));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(wave, QPen(Colors::of(palette()).ink(Tone::Bad), 1.2));
}

} // namespace orbat
