#include "app/render/print/print_settings.h"

#include "app/common/text.h"
#include "core/support/try.h"

#include <QRegularExpression>

namespace orbat {
namespace {

/// Takes "mm", "cm" or "in" off the end, and gives that unit in millimetres.
double takeUnit(QString& text) {
    text = text.trimmed().toLower();
    for (const auto& [suffix, millimetres] : {std::pair{u"mm", 1.0}, {u"cm", 10.0}, {u"in", 25.4}}) {
        if (text.endsWith(QStringView(suffix))) {
            text.chop(2);
            return millimetres;
        }
    }
    return 1;
}

Result<double> parseLength(const QString& written, Span span, double unit = 1) {
    QString text = written;
    unit *= takeUnit(text);
    bool isNumber = false;
    const double length = text.replace(',', '.').replace(u'−', '-').toDouble(&isNumber) * unit;
    if (isNumber && length >= span.least && length <= span.most)
        return length;
    return fail(msg("Printing", "“%1” is not a length from %2 to %3 mm.")
                    .arg(written.trimmed().toStdString())
                    .arg(qRound(span.least))
                    .arg(qRound(span.most)));
}

Result<QPointF> parseOffset(const QString& text) {
    const QStringList parts = text.split(text.contains(';') ? ';' : ',');
    if (parts.size() != 2)
        return fail(msg("Printing", "Give two lengths, across and down, such as 1.5,-0.5."));
    ORBAT_TRY(const double across, parseLength(parts[0], offsetSpan));
    ORBAT_TRY(const double down, parseLength(parts[1], offsetSpan));
    return QPointF(across, down);
}

Result<int> parseDpi(const QString& text) {
    const int dpi = text.toInt();
    if (dpi >= pictureDpiSpan.least && dpi <= pictureDpiSpan.most)
        return dpi;
    return fail(msg("Printing", "“%1” is not a whole number from %2 to %3.")
                    .arg(text.toStdString())
                    .arg(qRound(pictureDpiSpan.least))
                    .arg(qRound(pictureDpiSpan.most)));
}

Failure unknownPrintWord(const QString& text, std::span<const std::string_view> words) {
    std::vector<Message> choices;
    for (const std::string_view word : words)
        choices.push_back(Message::verbatim(word));
    return fail(msg("Printing", "“%1” is not one of the choices.").arg(text.toStdString()),
                msg("Files", "Use one of: %1.").arg(Message::joined(std::move(choices))));
}

template <class Enum>
Result<Enum> parseChoice(const QString& text) {
    if (const std::optional<Enum> value = parseWord<Enum>(text.trimmed().toStdString()))
        return *value;
    return unknownPrintWord(text, Spellings<Enum>::words);
}

Result<std::set<Extra>> parseExtras(const QString& text) {
    std::set<Extra> extras;
    for (const QString& word : text.toLower().split(QRegularExpression(QStringLiteral("[,;]")), Qt::SkipEmptyParts)) {
        if (word.trimmed() == "all") {
            std::ranges::copy(allOf<Extra>(), std::inserter(extras, extras.end()));
        } else if (word.trimmed() != "none") {
            ORBAT_TRY(const Extra extra, parseChoice<Extra>(word));
            extras.insert(extra);
        }
    }
    return extras;
}

template <class Value>
Result<> store(Value& setting, Result<Value> parsed) {
    return parsed.map([&](Value value) { setting = std::move(value); });
}

} // namespace

Result<QSizeF> parseSize(const QString& text, std::span<const NamedSize> names, Span sides) {
    std::vector<std::string_view> ids;
    for (const NamedSize& named : names)
        ids.push_back(named.id);
    if (const std::optional<std::size_t> index = findWord(text.toStdString(), ids))
        return names[*index].size;

    const QStringList parts = text.toLower().split(QRegularExpression(QStringLiteral("[x×*]")));
    if (parts.size() != 2) {
        ids.emplace_back("WIDTHxHEIGHT");
        return unknownPrintWord(text, ids);
    }
    QString first = parts[0];
    QString last = parts[1];
    const double sharedUnit = takeUnit(last);
    takeUnit(first);
    const bool firstHasUnit = first.size() < parts[0].trimmed().size();
    ORBAT_TRY(const double width, parseLength(parts[0], sides, firstHasUnit ? 1 : sharedUnit));
    ORBAT_TRY(const double height, parseLength(parts[1], sides));
    return QSizeF(width, height);
}

Result<> setPrintOption(PrintSettings& settings, const QString& name, const QString& value) {
    if (name == "paper")
        return store(settings.paper, parseSize(value, paperSizes, paperSideSpan));
    if (name == "orientation")
        return store(settings.orientation, parseChoice<Orientation>(value));
    if (name == "card-size")
        return store(settings.card, parseSize(value, cardSizes, cardSideSpan));
    if (name == "margin")
        return store(settings.margin, parseLength(value, spacingSpan));
    if (name == "gap")
        return store(settings.gap, parseLength(value, spacingSpan));
    if (name == "bleed")
        return store(settings.bleed, parseLength(value, spacingSpan));
    if (name == "cut")
        return store(settings.guide, parseChoice<CutGuide>(value));
    if (name == "flip")
        return store(settings.backs, parseChoice<Backs>(value));
    if (name == "offset")
        return store(settings.offset, parseOffset(value));
    if (name == "extras")
        return store(settings.extras, parseExtras(value));
    if (name == "dpi")
        return store(settings.pictureDpi, parseDpi(value));
    if (name == "rounded")
        settings.rounded = value != "no";
    else if (name == "version-mark")
        settings.versionMark = value != "no";
    else if (name == "theme")
        settings.theme = value.toStdString();
    return {};
}

std::vector<std::pair<QString, QString>> printOptions(const PrintSettings& settings) {
    const auto both = [](double first, char separator, double second) {
        return QString::number(first) + separator + QString::number(second);
    };
    QStringList extras;
    for (const Extra extra : settings.extras)
        extras << qs(spell(extra));
    return {{"paper", both(settings.paper.width(), 'x', settings.paper.height())},
            {"orientation", qs(spell(settings.orientation))},
            {"card-size", both(settings.card.width(), 'x', settings.card.height())},
            {"margin", QString::number(settings.margin)},
            {"gap", QString::number(settings.gap)},
            {"bleed", QString::number(settings.bleed)},
            {"cut", qs(spell(settings.guide))},
            {"flip", qs(spell(settings.backs))},
            {"offset", both(settings.offset.x(), ',', settings.offset.y())},
            {"extras", extras.join(',')},
            {"dpi", QString::number(settings.pictureDpi)},
            {"rounded", settings.rounded ? "yes" : "no"},
            {"version-mark", settings.versionMark ? "yes" : "no"},
            {"theme", qs(settings.theme)}};
}

} // namespace orbat
