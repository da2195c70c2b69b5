#pragma once

#include "app/desktop/look/theme_draft.h"
#include "database/formats/known_formats.h"

#include <QWidget>

class QFormLayout;

namespace orbat {

struct Desk;

/// Rows of controls, each tied to one value of a draft. A row is hidden while its value is not there.
class ThemeForm : public QWidget {
    Q_OBJECT

public:
    /// Finds the value in a theme, or gives null.
    template <class Value>
    using Part = std::function<Value*(Theme&)>;

    /// For a value that is worked out from others.
    template <class Value>
    struct Access {
        std::function<std::optional<Value>(Theme&)> get;
        std::function<void(Theme&, Value)> set;
    };

    template <class Value>
    static Access<Value> accessTo(const Part<Value>& part) {
        return {[part](Theme& theme) { return part(theme) ? std::optional(*part(theme)) : std::nullopt; },
                [part](Theme& theme, Value value) { *part(theme) = std::move(value); }};
    }

    /// With `ofBox`, its edits are of the selected box.
    ThemeForm(Desk& desk, ThemeDraft& draft, bool ofBox = false, QWidget* parent = nullptr);

    void addHeading(const QString& text);
    void addRow(const QString& label, QWidget* control, const std::function<bool(Theme&)>& show = {});
    /// With `automatic`, the colour can be cleared.
    void addColor(const char* name, const QString& label, const Access<QColor>& color, bool automatic = false);
    /// The value is `units` times what the control shows.
    void addNumber(const char* name, const QString& label, const Access<double>& number, double least, double most,
                   const QString& suffix, double units);
    void addChoice(const char* name, const QString& label, const QStringList& choices, const Access<int>& choice);
    void addFlag(const char* name, const QString& label, const Access<bool>& flag);
    void addText(const char* name, const QString& label, const Access<std::string>& text);
    void addPicture(const char* name, const QString& label, const Access<QByteArray>& picture);
    void addFont(const char* name, const QString& label, const Access<std::string>& family);

    template <class Enum>
    void addWord(const char* name, const QString& label, const QStringList& choices, const Part<Enum>& part) {
        addChoice(name, label, choices,
                  {[part](Theme& theme) {
                       return part(theme) ? std::optional(static_cast<int>(*part(theme))) : std::nullopt;
                   },
                   [part](Theme& theme, int index) { *part(theme) = static_cast<Enum>(index); }});
    }

    /// Shows the draft's values. It is called by itself whenever the draft changes while the form is in view.
    void refresh();

    /// Asks for a picture or a font that a theme can hold.
    static void chooseFile(Desk& desk, QWidget* parent, Content content,
                           const std::function<void(const QByteArray&)>& chosen);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// `show` puts the value into the control.
    template <class Value, class Show>
    void tie(const QString& label, QWidget* control, const Access<Value>& access, Show show);
    template <class Value>
    void commit(const QString& label, const Access<Value>& access, const Value& value, bool merges = false);

    Desk& m_desk;
    ThemeDraft& m_draft;
    bool m_ofBox;
    bool m_refreshing = false;
    QFormLayout* m_form;
    std::vector<std::function<void(Theme&)>> m_showers;
};

} // namespace orbat
