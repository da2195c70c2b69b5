#include "app/desktop/style/flat_style.h"

#include "app/desktop/style/colors.h"

#include <QEvent>
#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace orbat {
namespace {

constexpr int controlHeight = 28;

QColor blended(const QColor& from, const QColor& to, float share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

void drawBox(QPainter* painter, const QRect& rect, const QColor& fill, const QColor& outline, double radius = 4) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    return widget != nullptr && widget->property(primaryProperty).toBool() &&
           option->state.testFlag(QStyle::State_Enabled);
}

void drawButton(const QStyleOption* option, QPainter* painter, const QWidget* widget, bool quiet) {
    const Colors colors = Colors::of(option->palette);
    const QStyle::State state = option->state;
    const bool primary = isPrimary(option, widget);
    const bool on = state.testFlag(QStyle::State_On);
    const bool focused = state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    QColor fill = primary ? option->palette.highlight().color()
                  : on    ? colors.wash(Tone::Info)
                          : option->palette.color(quiet ? QPalette::Window : QPalette::Button);
    if (state.testFlag(QStyle::State_Enabled) && state.testAnyFlags(QStyle::State_Sunken | QStyle::State_MouseOver))
        fill = blended(fill, option->palette.text().color(), state.testFlag(QStyle::State_Sunken) ? 0.16F : 0.08F);
    drawBox(painter, option->rect, fill, focused || on ? colors.accent : primary || quiet ? fill : colors.border);
    if (focused)
        drawBox(painter, option->rect.adjusted(1, 1, -1, -1), Qt::transparent,
                primary ? QColor(Qt::white) : colors.accent, 3);
}

void drawTab(const QStyleOption* option, QPainter* painter) {
    const Colors colors = Colors::of(option->palette);
    const bool selected = option->state.testFlag(QStyle::State_Selected);
    if (selected || option->state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option->rect.left() + 2, option->rect.bottom() - 2, option->rect.width() - 4, 3,
                          selected ? colors.accent : colors.border);
}

void drawProgress(const QStyleOptionProgressBar& bar, QPainter* painter, bool groove) {
    const Colors colors = Colors::of(bar.palette);
    QRect track = bar.textVisible ? bar.rect : QRect(bar.rect.left(), bar.rect.center().y() - 3, bar.rect.width(), 8);
    if (!groove && bar.maximum > bar.minimum)
        track.setWidth(
            static_cast<int>(qint64{track.width()} * (bar.progress - bar.minimum) / (bar.maximum - bar.minimum)));
    const QColor color = groove ? colors.border : bar.palette.highlight().color();
    if (track.width() > 0)
        drawBox(painter, track, color, color);
}

void drawSpinBox(const QStyle& style, const QStyleOptionSpinBox& box, QPainter* painter, const QWidget* widget) {
    const Colors colors = Colors::of(box.palette);
    drawBox(painter, box.rect, box.palette.base().color(),
            box.state.testFlag(QStyle::State_HasFocus) ? colors.accent : colors.border, 3);
    if (box.buttonSymbols == QAbstractSpinBox::NoButtons)
        return;
    for (const bool up : {true, false}) {
        const QStyle::SubControl part = up ? QStyle::SC_SpinBoxUp : QStyle::SC_SpinBoxDown;
        const bool enabled =
            box.state.testFlag(QStyle::State_Enabled) &&
            box.stepEnabled.testFlag(up ? QAbstractSpinBox::StepUpEnabled : QAbstractSpinBox::StepDownEnabled);
        const QPointF centre = QRectF(style.subControlRect(QStyle::CC_SpinBox, &box, part, widget)).center();
        const QPointF rise(0, up ? -2 : 2);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(!enabled ? colors.border : box.activeSubControls == part ? colors.accent : colors.muted);
        painter->drawPolygon(QPolygonF{centre + rise, centre - rise + QPointF(4, 0), centre - rise - QPointF(4, 0)});
        painter->restore();
    }
}

} // namespace

FlatStyle::FlatStyle(bool desktopIsDark) : QProxyStyle("Fusion"), m_desktopIsDark(desktopIsDark) {}

/// The wheel changes a box only while it has the focus, so that scrolling a form edits nothing.
void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // Qt makes a dialog that asks for a name too narrow for the name, and for its own title.
    if (widget->inherits("QLineEdit") && widget->parent() && widget->parent()->inherits("QInputDialog"))
        widget->setMinimumWidth(360);
    if (!widget->inherits("QComboBox") && !widget->inherits("QAbstractSpinBox"))
        return;
    if (widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(this);
}

bool FlatStyle::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Colors colors = Colors::of(option->palette);
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(option, painter, widget, false);
    case PE_PanelButtonTool:
        return drawButton(option, painter, widget, option->state.testFlag(State_AutoRaise));
    case PE_FrameLineEdit:
        return drawBox(painter, rect, Qt::transparent,
                       option->state.testFlag(State_HasFocus) ? colors.accent : colors.border, 3);
    case PE_Frame:
    case PE_FrameMenu:
        return drawBox(painter, rect, Qt::transparent, colors.border, 0);
    case PE_PanelMenu:
        return drawBox(painter, rect, option->palette.base().color(), colors.border, 0);
    case PE_FrameGroupBox:
        return drawBox(painter, rect, Qt::transparent, colors.border, 5);
    case PE_FrameTabWidget:
        return painter->fillRect(rect.left(), rect.top() + 1, rect.width(), 1, colors.border);
    case PE_FrameTabBarBase:
        return painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors.border);
    case PE_FrameFocusRect:
        if (widget != nullptr && widget->inherits("QPushButton"))
            return; // Its panel shows the focus.
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton: {
        QStyleOptionButton
            indicator; // Fusion derives the outline from the window's colour, which hides it in the dark.
        indicator.QStyleOption::operator=(*option);
        indicator.palette.setColor(QPalette::Window, colors.dark ? colors.muted : colors.border);
        return QProxyStyle::drawPrimitive(element, &indicator, painter, widget);
    }
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Colors colors = Colors::of(option->palette);
    const QRect& rect = option->rect;
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_PushButtonLabel && button != nullptr && isPrimary(option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, option->palette.highlightedText().color());
        if (!button->icon.isNull())
            label.icon = button->icon.pixmap(button->iconSize, widget->devicePixelRatio(), QIcon::Selected);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ShapedFrame && widget != nullptr && widget->property(panelProperty).toBool()) {
        drawBox(painter, rect, option->palette.base().color(), colors.border, 6);
    } else if (element == CE_MenuItem && item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator &&
               item->text.isEmpty()) {
        painter->fillRect(rect.left() + 6, rect.center().y(), rect.width() - 12, 1, colors.border);
    } else if (element == CE_TabBarTabShape) {
        drawTab(option, painter);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, option->palette.window());
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors.border);
        painter->fillRect(rect.right(), rect.top() + 5, 1, rect.height() - 10, colors.border);
    } else if (element == CE_Splitter) {
        if (option->state.testFlag(State_MouseOver))
            painter->fillRect(rect, colors.border);
    } else if (element == CE_ToolBar) {
        painter->fillRect(rect, option->palette.window());
    } else if (progress != nullptr && (element == CE_ProgressBarGroove || element == CE_ProgressBarContents)) {
        if (progress->maximum > progress->minimum || element == CE_ProgressBarGroove)
            drawProgress(*progress, painter, element == CE_ProgressBarGroove);
        else { // Fusion animates work of unknown length.
            QStyleOptionProgressBar busy = *progress;
            busy.rect = QRect(rect.left(), rect.center().y() - 3, rect.width(), 8);
            QProxyStyle::drawControl(element, &busy, painter, widget);
        }
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (const auto* box = qstyleoption_cast<const QStyleOptionSpinBox*>(option); box != nullptr && box->frame)
        return drawSpinBox(*this, *box, painter, widget);
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    const Colors colors = Colors::of(option->palette);
    const QColor thumb = option->state.testAnyFlags(State_MouseOver | State_Sunken)
                             ? colors.muted
                             : blended(colors.border, colors.muted, 0.3F);
    painter->fillRect(option->rect, option->palette.window());
    drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), thumb, thumb,
            3);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    // Lay it out longer by its two arrow buttons, which then fall outside.
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint shift = bar->orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
    QStyleOptionSlider longer = *bar;
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * shift);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-shift);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return QSize(usual.width() + 8, usual.height()).expandedTo({0, controlHeight});
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_TabBarTab:
        return usual.expandedTo({0, controlHeight});
    case CT_ToolButton:
        return usual.expandedTo({controlHeight, controlHeight});
    case CT_HeaderSection:
        return usual + QSize(6, 0);
    case CT_ItemViewItem: // The same air around two lines as around one.
        return {usual.width(), std::max(option->fontMetrics.height() + 7,
                                        usual.height() + (usual.height() >= 2 * option->fontMetrics.height() ? 7 : 0))};
    default:
        return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_SplitterWidth:
        return 6;
    case PM_ToolBarIconSize:
        return 18;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace orbat
