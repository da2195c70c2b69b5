#include "app/render/face/text_box.h"

#include "app/common/text.h"
#include "core/cards/editing/trait_text.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"

namespace orbat {
namespace {

enum class Detail : std::uint8_t { All, NoFlavor, NoReminders };

/// A short opening up to a colon, such as "Breakthrough:", is set in bold.
Paragraph ruleParagraph(const QString& rule) {
    constexpr qsizetype longestLead = 24;
    const qsizetype lead =
        rule.contains('*') ? 0 : rule.left(longestLead).indexOf(':') + 1; // Or the designer says what is.
    return {rule.left(lead), rule.mid(lead)};
}

std::vector<Paragraph> paragraphsOf(const Card& card, const Catalogue& catalogue, Detail detail) {
    std::vector<Paragraph> paragraphs;
    QStringList bareTraits;
    for (const std::string& trait : card.traits) {
        const QString name = worded(traitName(trait, catalogue.sets()));
        const Message reminder = traitText(trait, card, catalogue.sets());
        if (reminder.empty() || detail == Detail::NoReminders)
            bareTraits << name;
        else
            paragraphs.push_back({name + ". ", worded(reminder)});
    }
    paragraphs.insert(paragraphs.begin(), Paragraph{bareTraits.join(", ")});
    for (const Message& rule : rulesText(card, catalogue.sets(), Markup::Kept))
        paragraphs.push_back(ruleParagraph(worded(rule)));
    paragraphs.push_back({{}, qs(card.text).trimmed()});
    if (detail == Detail::All)
        paragraphs.push_back({{}, qs(card.flavor).trimmed(), true});
    for (Paragraph& paragraph : paragraphs)
        paragraph.marked = true;
    return paragraphs;
}

} // namespace

TextBlock fitCardText(const Card& card, const Catalogue& catalogue, const BoxLetters& letters, QSizeF room,
                      double extraHeight) {
    struct Attempt {
        Detail detail;
        int size;
        bool takesFromArt;
    };
    static constexpr std::array<Attempt, 10> attempts{{{Detail::All, 32, false},
                                                       {Detail::All, 28, false},
                                                       {Detail::All, 25, true},
                                                       {Detail::All, 22, true},
                                                       {Detail::NoFlavor, 25, true},
                                                       {Detail::NoFlavor, 22, true},
                                                       {Detail::NoReminders, 25, true},
                                                       {Detail::NoReminders, 22, true},
                                                       {Detail::NoReminders, 19, true},
                                                       {Detail::NoReminders, 16, true}}};
    std::vector<Paragraph> paragraphs;
    for (std::size_t i = 0;; ++i) {
        const Attempt& attempt = attempts[i];
        if (i == 0 || attempt.detail != attempts[i - 1].detail)
            paragraphs = paragraphsOf(card, catalogue, attempt.detail);
        TextBlock block(paragraphs, letters.font(static_cast<double>(attempt.size) / attempts.front().size),
                        room.width(), letters.alignment);
        if (block.fits(room.height() + (attempt.takesFromArt ? extraHeight : 0)) || i + 1 == attempts.size())
            return block;
    }
}

} // namespace orbat
