extension Kind {
    static let controls: [String: Kind] = [
        "control": Kind(
            className: "UIControl", parent: "view",
            properties: [
                "enabled": .flag.named("isEnabled"), "selected": .flag.named("isSelected"),
                "highlighted": .flag.named("isHighlighted"),
            ], otherNames: ["contentHorizontalAlignment", "contentVerticalAlignment", "toolTip"]),
        "button": button, "textField": textField,
        "searchTextField": Kind(className: "UISearchTextField", parent: "textField"),
        "slider": Kind(
            className: "UISlider", parent: "control",
            properties: [
                "minValue": .number.named("minimumValue"), "maxValue": .number.named("maximumValue"), "value": .number,
                "continuous": .flag.named("isContinuous"), "minimumTrackTintColor": .color,
                "maximumTrackTintColor": .color,
                "thumbTintColor": .color, "minimumValueImage": .image, "maximumValueImage": .image,
            ], otherNames: ["catalog"]),
        "switch": Kind(
            className: "UISwitch", parent: "control",
            properties: ["on": .flag.named("isOn"), "onTintColor": .color, "thumbTintColor": .color],
            otherNames: ["title", "preferredStyle"]),
        "stepper": Kind(
            className: "UIStepper", parent: "control",
            properties: [
                "minimumValue": .number, "maximumValue": .number, "stepValue": .number, "value": .number,
                "wraps": .flag,
                "autorepeat": .flag, "continuous": .flag.named("isContinuous"),
            ]),
        "segmentedControl": Kind(
            className: "UISegmentedControl", parent: "control",
            properties: [
                "selectedSegmentIndex": .integer, "momentary": .flag.named("isMomentary"),
                "apportionsSegmentWidthsByContent": .flag, "selectedSegmentTintColor": .color,
            ], otherNames: ["segments", "segmentControlStyle"]),
        "pageControl": Kind(
            className: "UIPageControl", parent: "control",
            properties: [
                "numberOfPages": .integer, "currentPage": .integer, "hidesForSinglePage": .flag,
                "pageIndicatorTintColor": .color, "currentPageIndicatorTintColor": .color,
                "allowsContinuousInteraction": .flag,
                "backgroundStyle": .cases("automatic prominent minimal"),
            ]),
        "refreshControl": Kind(className: "UIRefreshControl", parent: "control"),
        "colorWell": Kind(
            className: "UIColorWell", parent: "control",
            properties: ["title": .text, "supportsAlpha": .flag, "selectedColor": .color]),
        "datePicker": Kind(
            className: "UIDatePicker", parent: "control",
            properties: [
                "datePickerMode": .cases("time date dateAndTime countDownTimer yearAndMonth"),
                "minuteInterval": .integer,
                "style": .cases("automatic wheels compact inline").named("preferredDatePickerStyle"),
                "countDownDuration": .number,
            ], otherNames: ["date", "minimumDate", "maximumDate", "useCurrentDate", "locale", "timeZone", "calendar"]),
    ]

    /// What a button has in its `buttonConfiguration`.
    static let buttonConfiguration = Kind(
        className: "",
        properties: [
            "title": .text, "subtitle": .text, "image": .image, "imagePadding": .number, "titlePadding": .number,
            "imagePlacement": .cases("top leading bottom trailing"),
            "titleAlignment": .cases("automatic leading center trailing"),
            "cornerStyle": .cases("fixed dynamic small medium large capsule"),
            "buttonSize": .cases("mini small medium large"),
            "showsActivityIndicator": .flag, "baseForegroundColor": .color, "baseBackgroundColor": .color,
            "contentInsets": .directionalInsets,
        ],
        otherNames: [
            "key", "style", "catalog", "background", "titleFontDescription", "attributedTitle",
            "preferredSymbolConfigurationForImage",
        ])

    /// What that has in its `background`.
    static let backgroundConfiguration = Kind(
        className: "",
        properties: [
            "backgroundColor": .color, "cornerRadius": .number, "strokeColor": .color, "strokeWidth": .number,
        ],
        otherNames: ["key"])

    private static let button = Kind(
        className: "UIButton", parent: "control",
        properties: [
            "contentHorizontalAlignment": .cases("center left right leading trailing fill"),
            "contentVerticalAlignment": .cases("center top bottom fill"),
            "lineBreakMode": .lineBreakMode.named("titleLabel!.lineBreakMode"),
            "fontDescription": .font.named("titleLabel!.font"), "contentEdgeInsets": .insets,
            "titleEdgeInsets": .insets,
            "imageEdgeInsets": .insets, "adjustsImageWhenHighlighted": .flag, "adjustsImageWhenDisabled": .flag,
            "showsMenuAsPrimaryAction": .flag, "changesSelectionAsPrimaryAction": .flag,
        ],
        otherNames: [
            "buttonType", "state", "configuration", "menu", "hasAttributedTitle", "showsTouchWhenHighlighted",
            "pointerInteraction",
            "reversesTitleShadowWhenHighlighted", "titleShadowOffset", "role",
            "adjustsImageSizeForAccessibilityContentSizeCategory",
        ])

    private static let textField = Kind(
        className: "UITextField", parent: "control",
        properties: [
            "text": .text, "placeholder": .text, "attributedText": .attributedText,
            "fontDescription": .font.named("font"),
            "textColor": .color, "textAlignment": .textAlignment, "borderStyle": .cases("none line bezel roundedRect"),
            "clearButtonMode": .cases("never whileEditing unlessEditing always"), "clearsOnBeginEditing": .flag,
            "adjustsFontSizeToFit": .flag.named("adjustsFontSizeToFitWidth"), "minimumFontSize": .number,
            "background": .image, "disabledBackground": .image, "adjustsFontForContentSizeCategory": .flag,
        ], defaults: ["adjustsFontSizeToFit": "YES"],
        otherNames: ["textInputTraits", "usesAttributedText"])
}
