#include "app/desktop/cards/ability/ability_box.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QStringListModel>

namespace orbat {
namespace {

constexpr int fewestAbilityLines = 2;
constexpr int mostAbilityLines = 8;

bool isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

} // namespace

AbilityBox::AbilityBox(Completer complete, QWidget* parent)
    : QPlainTextEdit(parent), m_complete(std::move(complete)), m_choices(new QStringListModel(this)),
      m_completer(new QCompleter(m_choices, this)) {
    setTabChangesFocus(true);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->popup()->installEventFilter(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &AbilityBox::takeCompletion);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &AbilityBox::fitHeight);
    fitHeight();
}

QTextCursor AbilityBox::selectionOf(std::size_t begin, std::size_t end) const {
    const std::string text = words();
    const auto positionOf = [&](std::size_t byte) { return static_cast<int>(qs(text.substr(0, byte)).size()); };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(begin));
    cursor.setPosition(positionOf(end), QTextCursor::KeepAnchor);
    return cursor;
}

void AbilityBox::markObjections(const std::vector<Passage>& passages) {
    const Colors colors = Colors::of(palette());
    QTextCharFormat sentence;
    sentence.setBackground(colors.wash(Tone::Warning));
    QTextCharFormat word;
    word.setBackground(colors.wash(Tone::Bad));
    word.setForeground(colors.ink(Tone::Bad));
    word.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    word.setUnderlineColor(colors.ink(Tone::Bad));
    QList<QTextEdit::ExtraSelection> marks;
    for (const Passage& passage : passages) {
        if (!passage.objection)
            continue;
        QTextCursor fault = selectionOf(passage.objection->begin, passage.objection->end);
        if (!fault.hasSelection()) // The sentence ends too soon.
            fault.movePosition(QTextCursor::PreviousWord, QTextCursor::KeepAnchor);
        marks.append({selectionOf(passage.begin, passage.end), sentence});
        marks.append({fault, word});
    }
    setExtraSelections(marks);
}

void AbilityBox::replace(std::size_t begin, std::size_t end, const QString& text) {
    QTextCursor cursor = selectionOf(begin, end);
    cursor.insertText(text);
    setTextCursor(cursor);
}

/// Unless `asked`, the list keeps out of the way: it opens only within a word that is not yet a whole one.
void AbilityBox::offerCompletions(bool asked) {
    const std::size_t cursor = toPlainText().left(textCursor().position()).toStdString().size();
    const AbilityCompletions completions = m_complete(words(), cursor);
    m_completing = selectionOf(completions.begin, cursor);
    QStringList choices;
    for (const std::string& choice : completions.words)
        choices << qs(choice);
    const QString typed = m_completing.selectedText();
    QAbstractItemView* popup = m_completer->popup();
    if (choices.isEmpty() || (!asked && (typed.isEmpty() || choices.contains(typed, Qt::CaseInsensitive)))) {
        popup->hide();
        return;
    }
    m_choices->setStringList(choices);
    QRect place = cursorRect(selectionOf(completions.begin, completions.begin));
    place.setWidth(popup->sizeHintForColumn(0) + 4 * fontMetrics().height());
    m_completer->complete(place.adjusted(0, 0, 0, 4));
    popup->setCurrentIndex({});
}

void AbilityBox::takeCompletion(const QString& choice) {
    QString word = choice;
    if (const QString typed = m_completing.selectedText(); !typed.isEmpty() && typed.front().isUpper())
        word.front() = word.front().toUpper();
    m_completing.insertText(word);
    setTextCursor(m_completing);
}

/// Keys go to the open list of completions first.
bool AbilityBox::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_completer->popup() || event->type() != QEvent::KeyPress)
        return QPlainTextEdit::eventFilter(watched, event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() != Qt::Key_Tab && key.key() != Qt::Key_Escape && !isEnter(key))
        return false;
    const QModelIndex current = m_completer->popup()->currentIndex();
    m_completer->popup()->hide();
    if (key.key() == Qt::Key_Tab || (isEnter(key) && current.isValid()))
        takeCompletion(m_choices->stringList().value(std::max(0, current.row())));
    else if (isEnter(key))
        QCoreApplication::sendEvent(this, event);
    return true;
}

void AbilityBox::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space))
        return offerCompletions(true);
    if (m_passesOnEnter && isEnter(*event) && !event->modifiers().testFlag(Qt::ShiftModifier))
        return event->ignore();
    const int before = textCursor().position();
    QPlainTextEdit::keyPressEvent(event);
    const bool typed = !event->text().isEmpty() && event->text().front().isPrint();
    if (typed || (event->key() == Qt::Key_Backspace && m_completer->popup()->isVisible()))
        offerCompletions(false);
    else if (textCursor().position() != before)
        m_completer->popup()->hide();
}

void AbilityBox::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

void AbilityBox::fitHeight() {
    // A plain document gives its height in lines.
    const int lines = std::clamp(qRound(document()->size().height()), fewestAbilityLines, mostAbilityLines);
    setFixedHeight(fontMetrics().lineSpacing() * lines + 18);
}

} // namespace orbat
