#include "app/desktop/cards/sets/trait_ability_pane.h"

#include "app/common/text.h"
#include "app/desktop/cards/ability/ability_box.h"
#include "app/desktop/cards/ability/ability_editor.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/card_edits.h"

#include <QVBoxLayout>

namespace orbat {
namespace {

constexpr int traitSaveDelayMs = 700;

const Card* firstBearer(const std::string& trait, const std::string& set, const Catalogue& catalogue) {
    for (const Card* card : catalogue.cardsOf(set)) {
        if (card->hasTrait(trait))
            return card;
    }
    return nullptr;
}

} // namespace

TraitAbilityPane::TraitAbilityPane(QWidget* parent)
    : QScrollArea(parent), m_caption(makeLabel({}, TextStyle::Muted)), m_editor(new AbilityEditor),
      m_problem(new Banner) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_caption);
    column->addWidget(m_editor);
    column->addWidget(m_problem);
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusProxy(&m_editor->box());
    m_editor->box().setObjectName("traitAbility");

    m_waiting.setSingleShot(true);
    m_waiting.setInterval(traitSaveDelayMs);
    connect(m_editor, &AbilityEditor::edited, this, [this] {
        if (!m_waiting.isActive())
            m_waiting.start();
    });
    connect(&m_waiting, &QTimer::timeout, this, &TraitAbilityPane::flush);
}

void TraitAbilityPane::showTrait(const Label* trait, const std::string& set, const Catalogue& catalogue) {
    setVisible(trait != nullptr);
    const Label before = std::exchange(m_trait, trait != nullptr ? *trait : Label());
    // What is being typed stays when something else changes.
    if (std::exchange(m_set, set) != set || before.id != m_trait.id || before.ability != m_trait.ability) {
        m_editor->setWords(m_trait.ability);
        m_problem->clear();
    }
    if (trait == nullptr)
        return;
    const Card* bearer = firstBearer(trait->id, set, catalogue);
    Card unit = starterCard(Kind::Unit);
    unit.set = set;
    m_editor->setBearer(bearer != nullptr ? *bearer : unit, catalogue.sets());
    m_caption->setText(
        bearer != nullptr
            ? tr("The ability of every card with “%1”, read as on “%2”").arg(qs(trait->name), qs(bearer->name))
            : tr("The ability of every card with “%1”, read as on a unit").arg(qs(trait->name)));
}

void TraitAbilityPane::flush() {
    m_waiting.stop();
    Label trait = m_trait;
    trait.ability = cleanText(m_editor->box().words());
    if (trait.id.empty())
        return;
    const Problems problems = checkSet({.id = m_set, .traits = {trait}});
    m_problem->showMessage(Tone::Bad, worded(problems));
    if (problems.empty() && trait != m_trait)
        Q_EMIT edited(std::string(m_set), trait.id, trait.ability);
}

} // namespace orbat
