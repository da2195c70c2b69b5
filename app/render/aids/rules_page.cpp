#include "app/common/text.h"
#include "app/render/aids/aids.h"
#include "app/render/symbols.h"
#include "core/cards/traits.h"
#include "core/cards/wording/names.h"

namespace orbat {
namespace {

constexpr double rulesColumnWidth = 1090;
constexpr double legendLeft = 1160;

Paragraph titled(const Message& title, const Message& text) {
    return {worded(title) + ". ", worded(text)};
}

std::vector<Paragraph> rulesSummary(const Format& format) {
    std::vector<Paragraph> rules{
        titled(
            msg("Aids", "Setup"),
            msg("Aids",
                "Start with 5 factories, 3 infrastructure and one doctrine from your deck in play. Draw 10 cards and shuffle 4 back. A coin gives the initiative, which changes hands every round.")),
        titled(
            nameOf(Phase::Repair),
            msg("Aids",
                "Spent resources come back. Ready a damaged unit for its cost, or a pinned or suppressed one for 1 supply. A factory can always be spent as supply.")),
        titled(nameOf(Phase::Draw),
               msg("Aids", "Each card costs 1 infrastructure, up to a hand of 10. Discard as you like.")),
        titled(
            nameOf(Phase::Armament),
            msg("Aids",
                "Play cards and buy side cards. Each tech level that you lack adds 1 to the cost. New resources arrive spent. The front and reserve lines hold 8 cards each; rearrange them until the round's first attack.")),
        titled(
            nameOf(Phase::Battle),
            msg("Aids",
                "Pay to use a doctrine and fill its front slots with ready front-line units. The defender fills theirs with ready or pinned ones, or lets the attack break through. Extra slots are optional and may take reserves. A support unit may fill an infantry slot, but needs an infantry unit with it. Each doctrine and unit attacks once a round.")),
        titled(
            nameOf(Phase::Combat),
            msg("Aids",
                "At artillery, battle and close range in turn, the attacker and then the defender choose ready units to act. These make their attacks of that range and become pinned. Each player places the tokens aimed at their own units, spread over as many as possible, and all land together.")),
        titled(
            msg("Aids", "Armor"),
            msg("Aids",
                "For each point that piercing falls short, a token drops a step: kill, damage, pin, nothing. Suppression drops to nothing. Damage kills a damaged unit.")),
        titled(msg("Aids", "Victory"),
               msg("Aids", "The first to %1 VP wins. If both decks are empty at the end of a round, it is a draw.")
                   .arg(format.options.victoryPoints))};
    if (format.rules == RuleSet::Classic)
        rules.push_back(titled(
            msg("Aids", "Classic rules"),
            msg("Aids",
                "No tech and no lines. Reserves come from the hand, free. Only armor of 4 or more counts: it drops a token one step unless the piercing is 4 or more.")));
    return rules;
}

std::vector<Paragraph> traitSummary() {
    std::vector<Paragraph> traits;
    for (const Trait trait : allOf<Trait>())
        traits.push_back(titled(nameOf(trait), reminderOf(trait)));
    return traits;
}

/// At the largest size that fits, since languages differ in length.
void drawFitting(Canvas& canvas, const QRectF& area, const std::vector<Paragraph>& paragraphs, int size) {
    for (;; size -= 2) {
        const TextBlock block(paragraphs, scalableFont(canvas.theme.bodyFont, size), area.width());
        if (block.fits(area.height()) || size < 20) {
            block.draw(canvas.painter, area, canvas.theme.ink, canvas.theme.faint);
            return;
        }
    }
}

/// Gives where it ends.
double drawLegend(Canvas& canvas, double top) {
    constexpr double rowHeight = 128;
    const auto row = [&](const QString& symbol, const QColor& color, const Paragraph& text) {
        canvas.symbol(symbol, {legendLeft, top, 70, 70}, {color, Qt::white});
        drawFitting(canvas, {QPointF(legendLeft + 92, top), QPointF(aidPageSize.width(), top + rowHeight - 10)}, {text},
                    32);
        top += rowHeight;
    };
    for (const Token token : allOf<Token>())
        row(symbolOf(token), canvas.theme.colorOf(token), titled(nameOf(token), reminderOf(token)));
    row("inverse", canvas.theme.ink, {{}, worded(inverseReminder())});
    row("piercing", Qt::lightGray, {{}, worded(msg("Aids", "Piercing. Symbols after it limit the targets."))});
    return top;
}

void drawUnitClasses(Canvas& canvas, double top) {
    QRectF cell(0, top, aidPageSize.width() / allOf<UnitClass>().size(), 90);
    for (const UnitClass unitClass : allOf<UnitClass>()) {
        canvas.symbol(symbolOf(unitClass), cell, {canvas.theme.ink, Qt::white});
        canvas.line(cell.adjusted(8, 100, -8, 50), worded(nameOf(unitClass)), canvas.titleFont(34), canvas.theme.ink,
                    Qt::AlignHCenter);
        cell.translate(cell.width(), 0);
    }
}

} // namespace

AidPage rulesPage(const Format& format) {
    return {[format](Canvas& canvas) {
        const double top = drawAidHeading(canvas, 0, worded(msg("Aids", "Rules summary")), qs(format.name));
        const double bottom = aidPageSize.height() - 190;
        drawFitting(canvas, {0, top, rulesColumnWidth, bottom - top - 20}, rulesSummary(format), 42);
        drawFitting(canvas, {QPointF(legendLeft, drawLegend(canvas, top)), QPointF(aidPageSize.width(), bottom - 20)},
                    traitSummary(), 34);
        canvas.rule({0, bottom}, {aidPageSize.width(), bottom}, canvas.theme.ink, 2);
        drawUnitClasses(canvas, bottom + 40);
    }};
}

} // namespace orbat
