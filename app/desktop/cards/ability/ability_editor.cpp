#include "app/desktop/cards/ability/ability_editor.h"

#include "app/common/text.h"
#include "app/desktop/cards/ability/ability_box.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/widgets/banner.h"
#include "core/cards/card_limits.h"
#include "core/cards/editing/shorthand.h"
#include "core/cards/fields/field.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/wording/ability_text.h"

#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

#include <algorithm>

namespace orbat {
namespace {

constexpr int typingPauseMs = 350;
constexpr std::size_t mostPassagesShown = 20; // The box still underlines every fault.

} // namespace

AbilityEditor::AbilityEditor(QWidget* parent)
    : QWidget(parent),
      m_box(new AbilityBox(
          [this](std::string_view text, std::size_t cursor) { return completionsAt(text, cursor, m_card, m_sets); },
          this)),
      m_column(new QVBoxLayout(this)) {
    m_box->setObjectName("ability");
    m_box->setAccessibleName(worded(nameOf(Field::Ability)));
    m_box->setPlaceholderText(worded(msg("Cells", "For example: %1").arg(cellExample(Field::Ability))));
    m_box->setToolTip(tr("Plain English, which Orbat plays. Ctrl+Space lists the words that can come next."));
    m_column->setContentsMargins({});
    m_column->setSpacing(3);
    m_column->addWidget(m_box);
    setFocusProxy(m_box);

    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &AbilityEditor::lookForNearest);
    connect(m_box, &QPlainTextEdit::textChanged, this, [this] {
        read();
        if (!m_loading)
            Q_EMIT edited();
    });
}

void AbilityEditor::setBearer(const Card& card, std::span<const CardSet> sets) {
    Card bearer = card;
    bearer.ability.clear(); // The box has the words, and has read them.
    if (bearer == m_card && std::ranges::equal(sets, m_sets))
        return;
    m_card = std::move(bearer);
    m_sets.assign(sets.begin(), sets.end());
    read();
}

void AbilityEditor::setWords(const std::string& words) {
    const QScopedValueRollback loading(m_loading, true);
    if (words != cleanText(m_box->words())) // Else the cursor stays, as does a space that was just typed.
        m_box->setPlainText(qs(words));
}

void AbilityEditor::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        read();
}

void AbilityEditor::read() {
    if (m_looking)
        m_looking->abandon();
    m_pause.stop();
    const std::string words = m_box->words();
    // A text that is too long is refused where it is saved.
    const bool fits = qs(words).size() <= cardLimits::abilityLength;
    const std::vector<Passage> passages = fits ? readAbilityText(words, m_card, m_sets) : std::vector<Passage>();
    showPassages(passages);
    if (std::ranges::any_of(passages, [](const Passage& passage) { return passage.objection.has_value(); }))
        m_pause.start();
}

void AbilityEditor::lookForNearest() {
    m_looking = runJob(
        this,
        [words = m_box->words(), card = m_card, sets = m_sets](Progress&) {
            return readAbilityText(words, card, sets, Suggest::Yes);
        },
        [this](const std::vector<Passage>& passages) { showPassages(passages); });
}

void AbilityEditor::showPassages(const std::vector<Passage>& passages) {
    m_box->markObjections(passages);
    const std::size_t shown = std::min(passages.size(), mostPassagesShown);
    while (m_lines.size() < shown) {
        m_column->addWidget(m_lines.emplace_back(new Banner(this)));
        m_lines.back()->setObjectName("reading");
    }
    QStringList readings;
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        if (i < shown)
            showPassage(*m_lines[i], passages[i], passages.size() > 1);
        else
            m_lines[i]->clear();
        readings << m_lines[i]->text();
    }
    m_box->setAccessibleDescription(readings.join('\n').trimmed());
    QWidget* previous = m_box;
    for (QPushButton* button : findChildren<QPushButton*>())
        setTabOrder(std::exchange(previous, button), button);
}

/// Among several passages, one that is not played is `quoted`.
void AbilityEditor::showPassage(Banner& line, const Passage& passage, bool quoted) {
    if (!passage.objection) {
        QStringList readings;
        for (const Ability& ability : passage.abilities)
            readings << worded(abilityText(ability, m_card, m_sets));
        if (readings.isEmpty())
            line.showMessage(Tone::Info, tr("This repeats what the card’s fields say."));
        else
            line.showMessage(Tone::Good, tr("Plays as: %1").arg(readings.join(' ')));
        return;
    }
    const Objection& objection = *passage.objection;
    const QString sentence = qs(excerpt(m_box->words().substr(passage.begin, passage.end - passage.begin)));
    const QString text =
        (quoted ? tr("Not played: “%1”").arg(sentence) : tr("Not played.")) + ' ' + worded(objection.cause);
    if (objection.nearest.empty())
        return line.showMessage(Tone::Warning, text);
    const QString nearest = qs(objection.nearest);
    line.showMessage(Tone::Warning, text + '\n' + tr("This would play: “%1”").arg(nearest));
    QPushButton* take = line.addButton(tr("Use it"), [this, begin = passage.begin, end = passage.end, nearest] {
        m_box->setFocus();
        m_box->replace(begin, end, nearest);
    });
    take->setObjectName("useNearest");
    take->setAccessibleDescription(nearest);
}

} // namespace orbat
