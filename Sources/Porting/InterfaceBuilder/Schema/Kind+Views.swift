extension Kind {
    static let views: [String: Kind] = [
        "view": view, "label": label, "scrollView": scrollView, "textView": textView,
        "window": Kind(className: "UIWindow", parent: "view", otherNames: ["visibleAtLaunch", "resizesToFullScreen"]),
        "containerView": Kind(className: "UIView", parent: "view"),
        "imageView": Kind(
            className: "UIImageView", parent: "view",
            properties: ["image": .image, "highlightedImage": .image, "highlighted": .flag.named("isHighlighted")],
            defaults: ["userInteractionEnabled": "YES"],
            otherNames: [
                "catalog", "preferredSymbolConfiguration", "adjustsImageSizeForAccessibilityContentSizeCategory",
            ]),
        "stackView": Kind(
            className: "UIStackView", parent: "view",
            properties: [
                "axis": .cases("horizontal vertical"), "spacing": .number,
                "distribution": .cases("fill fillEqually fillProportionally equalSpacing equalCentering"),
                "alignment": .cases("fill leading top firstBaseline center trailing bottom lastBaseline"),
                "baselineRelativeArrangement": .flag.named("isBaselineRelativeArrangement"),
                "layoutMarginsRelativeArrangement": .flag.named("isLayoutMarginsRelativeArrangement"),
            ], otherNames: ["spacingType"]),
        "visualEffectView": Kind(
            className: "UIVisualEffectView", parent: "view",
            otherNames: ["contentView", "blurEffect", "vibrancyEffect"]),
        "progressView": Kind(
            className: "UIProgressView", parent: "view",
            properties: [
                "progress": .number, "progressViewStyle": .cases("default bar"), "progressTintColor": .color,
                "trackTintColor": .color,
            ]),
        "activityIndicatorView": Kind(
            className: "UIActivityIndicatorView", parent: "view",
            properties: ["color": .color, "hidesWhenStopped": .flag],
            defaults: ["hidesWhenStopped": "NO", "hidden": "NO"],
            otherNames: ["style", "animating"]),
        "navigationBar": Kind(
            className: "UINavigationBar", parent: "view",
            properties: [
                "barStyle": .barStyle, "translucent": .flag.named("isTranslucent"), "barTintColor": .color,
                "largeTitles": .flag.named("prefersLargeTitles"), "titleTextAttributes": .textAttributes,
                "largeTitleTextAttributes": .textAttributes,
            ],
            otherNames: [
                "items", "standardAppearance", "scrollEdgeAppearance", "compactAppearance",
                "compactScrollEdgeAppearance",
            ]),
        "pickerView": Kind(className: "UIPickerView", parent: "view", otherNames: ["showsSelectionIndicator"]),
        "toolbar": Kind(
            className: "UIToolbar", parent: "view",
            properties: ["barStyle": .barStyle, "translucent": .flag.named("isTranslucent"), "barTintColor": .color],
            otherNames: ["items", "standardAppearance", "scrollEdgeAppearance"]),
        "searchBar": Kind(
            className: "UISearchBar", parent: "view",
            properties: [
                "text": .text, "placeholder": .text, "prompt": .text, "barStyle": .barStyle,
                "searchBarStyle": .cases("default prominent minimal"),
                "translucent": .flag.named("isTranslucent"), "barTintColor": .color, "backgroundImage": .image,
                "showsCancelButton": .flag, "showsBookmarkButton": .flag, "showsSearchResultsButton": .flag,
                "showsScopeBar": .flag,
            ],
            otherNames: ["textInputTraits", "scopeButtonTitles"]),
        "tabBar": Kind(
            className: "UITabBar", parent: "view",
            properties: [
                "barStyle": .barStyle, "translucent": .flag.named("isTranslucent"), "barTintColor": .color,
                "selectedImageTintColor": .color.named("tintColor"), "unselectedItemTintColor": .color,
            ], otherNames: ["items", "standardAppearance", "scrollEdgeAppearance"]),
    ]

    /// What a field and a text view have in their `textInputTraits`.
    static let textInputTraits = Kind(
        className: "",
        properties: [
            "autocapitalizationType": .cases("none words sentences allCharacters"),
            "autocorrectionType": .cases("default no yes"), "spellCheckingType": .cases("default no yes"),
            "keyboardType": .cases(
                "default numbersAndPunctuation URL numberPad phonePad namePhonePad emailAddress decimalPad twitter webSearch",
                [
                    "alphabet": "asciiCapable", "ASCIICapable": "asciiCapable",
                    "ASCIICapableNumberPad": "asciiCapableNumberPad",
                ]),
            "keyboardAppearance": .cases("default dark light", ["alert": "dark"]),
            "returnKeyType": .cases("default go google join next route search send yahoo done emergencyCall continue"),
            "enablesReturnKeyAutomatically": .flag, "secureTextEntry": .flag.named("isSecureTextEntry"),
            "textContentType": .cases(
                "name nickname username password",
                [
                    "email": "emailAddress", "tel": "telephoneNumber", "url": "URL", "new-password": "newPassword",
                    "one-time-code": "oneTimeCode", "given-name": "givenName", "family-name": "familyName",
                    "additional-name": "middleName", "organization": "organizationName", "postal-code": "postalCode",
                    "street-address": "fullStreetAddress", "address-line1": "streetAddressLine1",
                    "address-line2": "streetAddressLine2", "address-level2": "addressCity",
                    "address-level1": "addressState",
                    "country-name": "countryName", "cc-number": "creditCardNumber",
                ]),
        ], defaults: ["autocapitalizationType": "none"],
        otherNames: ["key", "smartDashesType", "smartInsertDeleteType", "smartQuotesType"])

    /// What a view or a bar's item has in its `accessibility`.
    static let accessibility = Kind(
        className: "",
        properties: [
            "label": .text.named("accessibilityLabel"), "hint": .text.named("accessibilityHint"),
            "identifier": .name.named("accessibilityIdentifier"), "isElement": .flag.named("isAccessibilityElement"),
            "traits": .options(
                """
                button link image keyboardKey staticText searchField adjustable header selected notEnabled playsSound \
                summaryElement updatesFrequently startsMediaSession allowsDirectInteraction causesPageTurn
                """
            ).named("accessibilityTraits"),
        ], otherNames: ["key"])

    private static let view = Kind(
        className: "UIView",
        properties: [
            "tag": .integer, "alpha": .number, "backgroundColor": .color, "tintColor": .color,
            "hidden": .flag.named("isHidden"), "opaque": .flag.named("isOpaque"),
            "clipsSubviews": .flag.named("clipsToBounds"), "autoresizesSubviews": .flag,
            "userInteractionEnabled": .flag.named("isUserInteractionEnabled"),
            "multipleTouchEnabled": .flag.named("isMultipleTouchEnabled"), "clearsContextBeforeDrawing": .flag,
            "contentMode": .cases(
                "scaleToFill scaleAspectFit scaleAspectFill redraw center top bottom left right topRight bottomLeft bottomRight",
                ["TopLeft": "topLeft", "topLeft": "topLeft"]),
            "semanticContentAttribute": .cases("unspecified playback spatial forceLeftToRight forceRightToLeft"),
            "autoresizingMask": .options(
                "",
                [
                    "flexibleMinX": "flexibleLeftMargin", "widthSizable": "flexibleWidth",
                    "flexibleMaxX": "flexibleRightMargin",
                    "flexibleMinY": "flexibleTopMargin", "heightSizable": "flexibleHeight",
                    "flexibleMaxY": "flexibleBottomMargin",
                ]),
            "layoutMargins": .insets, "directionalLayoutMargins": .directionalInsets,
            "preservesSuperviewLayoutMargins": .flag,
            "insetsLayoutMarginsFromSafeArea": .flag,
        ],
        otherNames: [
            "frame", "frameInset", "subviews", "constraints", "gestureRecognizers", "animations",
            "accessibilityConfiguration",
            "translatesAutoresizingMaskIntoConstraints", "fixedFrame", "misplaced", "ambiguous", "verifyAmbiguity",
            "horizontalHuggingPriority", "verticalHuggingPriority", "horizontalCompressionResistancePriority",
            "verticalCompressionResistancePriority", "placeholderIntrinsicWidth", "placeholderIntrinsicHeight",
            "safeArea", "keyboard", "restorationIdentifier", "layoutMarginsFollowReadableWidth", "springLoaded",
        ])

    private static let label = Kind(
        className: "UILabel", parent: "view",
        properties: [
            "text": .text, "attributedText": .attributedText, "fontDescription": .font.named("font"),
            "textColor": .color,
            "textAlignment": .textAlignment, "lineBreakMode": .lineBreakMode, "numberOfLines": .integer,
            "highlightedColor": .color.named("highlightedTextColor"), "shadowColor": .color, "shadowOffset": .size,
            "enabled": .flag.named("isEnabled"), "highlighted": .flag.named("isHighlighted"),
            "adjustsFontSizeToFit": .flag.named("adjustsFontSizeToFitWidth"), "minimumScaleFactor": .number,
            "adjustsFontForContentSizeCategory": .flag, "preferredMaxLayoutWidth": .number,
            "adjustsLetterSpacingToFitWidth": .flag.named("allowsDefaultTighteningForTruncation"),
        ], defaults: ["userInteractionEnabled": "YES", "adjustsFontSizeToFit": "YES", "textAlignment": "left"],
        otherNames: ["minimumFontSize", "baselineAdjustment", "usesAttributedText", "showsExpansionTextWhenTruncated"])

    private static let scrollView = Kind(
        className: "UIScrollView", parent: "view",
        properties: [
            "scrollEnabled": .flag.named("isScrollEnabled"), "pagingEnabled": .flag.named("isPagingEnabled"),
            "directionalLockEnabled": .flag.named("isDirectionalLockEnabled"), "bounces": .flag,
            "alwaysBounceVertical": .flag, "alwaysBounceHorizontal": .flag, "showsVerticalScrollIndicator": .flag,
            "showsHorizontalScrollIndicator": .flag, "indicatorStyle": .cases("default black white"),
            "delaysContentTouches": .flag, "canCancelContentTouches": .flag, "minimumZoomScale": .number,
            "maximumZoomScale": .number, "bouncesZoom": .flag, "contentInset": .insets,
            "scrollIndicatorInsets": .insets,
            "keyboardDismissMode": .cases("none onDrag interactive onDragWithAccessory interactiveWithAccessory"),
            "contentInsetAdjustmentBehavior": .cases("automatic scrollableAxes never always"),
        ], defaults: ["clipsSubviews": "NO", "alwaysBounceVertical": "NO"],
        otherNames: ["contentLayoutGuide", "frameLayoutGuide"])

    private static let textView = Kind(
        className: "UITextView", parent: "scrollView",
        properties: [
            "text": .text, "attributedText": .attributedText, "fontDescription": .font.named("font"),
            "textColor": .color,
            "textAlignment": .textAlignment, "editable": .flag.named("isEditable"),
            "selectable": .flag.named("isSelectable"), "adjustsFontForContentSizeCategory": .flag,
            "dataDetectorTypes": .options(
                "phoneNumber link address calendarEvent shipmentTrackingNumber flightNumber lookupSuggestion"),
        ], otherNames: ["textInputTraits", "usesAttributedText"])
}
