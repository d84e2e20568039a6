// Made by scripts/generate-keys.
// swift-format-ignore-file

extension CADisplayLink: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["duration": \CADisplayLink.duration, "isPaused": \CADisplayLink.isPaused, "preferredFramesPerSecond": \CADisplayLink.preferredFramesPerSecond, "targetTimestamp": \CADisplayLink.targetTimestamp, "timestamp": \CADisplayLink.timestamp])
    }
}

extension NSDataAsset: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["data": \NSDataAsset.data, "name": \NSDataAsset.name])
    }
}

extension NSLayoutConstraint: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["constant": \NSLayoutConstraint.constant, "firstAttribute": \NSLayoutConstraint.firstAttribute, "firstItem": \NSLayoutConstraint.firstItem, "identifier": \NSLayoutConstraint.identifier, "isActive": \NSLayoutConstraint.isActive, "multiplier": \NSLayoutConstraint.multiplier, "priority": \NSLayoutConstraint.priority, "relation": \NSLayoutConstraint.relation, "secondAttribute": \NSLayoutConstraint.secondAttribute, "secondItem": \NSLayoutConstraint.secondItem])
    }
}

extension NSTextContainer: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["lineFragmentPadding": \NSTextContainer.lineFragmentPadding])
    }
}

extension UIAccessibilityCustomAction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["actionHandler": \UIAccessibilityCustomAction.actionHandler, "name": \UIAccessibilityCustomAction.name])
    }
}

extension UIAlertAction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["isEnabled": \UIAlertAction.isEnabled, "style": \UIAlertAction.style, "title": \UIAlertAction.title])
    }
}

extension UIBarAppearance: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["backgroundColor": \UIBarAppearance.backgroundColor, "shadowColor": \UIBarAppearance.shadowColor])
        if self is UINavigationBarAppearance.Type { description.add(properties: ["largeTitleTextAttributes": \UINavigationBarAppearance.largeTitleTextAttributes, "titleTextAttributes": \UINavigationBarAppearance.titleTextAttributes]) }
    }
}

extension UIBarItem: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["accessibilityHint": \UIBarItem.accessibilityHint, "accessibilityIdentifier": \UIBarItem.accessibilityIdentifier, "accessibilityLabel": \UIBarItem.accessibilityLabel, "accessibilityValue": \UIBarItem.accessibilityValue, "image": \UIBarItem.image, "isEnabled": \UIBarItem.isEnabled, "tag": \UIBarItem.tag, "title": \UIBarItem.title])
        if self is UIBarButtonItem.Type { description.add(properties: ["action": \UIBarButtonItem.action, "customView": \UIBarButtonItem.customView, "isHidden": \UIBarButtonItem.isHidden, "menu": \UIBarButtonItem.menu, "primaryAction": \UIBarButtonItem.primaryAction, "style": \UIBarButtonItem.style, "target": \UIBarButtonItem.target, "tintColor": \UIBarButtonItem.tintColor, "width": \UIBarButtonItem.width]) }
        if self is UITabBarItem.Type { description.add(properties: ["badgeColor": \UITabBarItem.badgeColor, "badgeValue": \UITabBarItem.badgeValue, "selectedImage": \UITabBarItem.selectedImage]) }
    }
}

extension UICollectionViewLayout: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["collectionView": \UICollectionViewLayout.collectionView, "collectionViewContentSize": \UICollectionViewLayout.collectionViewContentSize, "flipsHorizontallyInOppositeLayoutDirection": \UICollectionViewLayout.flipsHorizontallyInOppositeLayoutDirection])
        if self is UICollectionViewFlowLayout.Type { description.add(properties: ["estimatedItemSize": \UICollectionViewFlowLayout.estimatedItemSize, "footerReferenceSize": \UICollectionViewFlowLayout.footerReferenceSize, "headerReferenceSize": \UICollectionViewFlowLayout.headerReferenceSize, "itemSize": \UICollectionViewFlowLayout.itemSize, "minimumInteritemSpacing": \UICollectionViewFlowLayout.minimumInteritemSpacing, "minimumLineSpacing": \UICollectionViewFlowLayout.minimumLineSpacing, "scrollDirection": \UICollectionViewFlowLayout.scrollDirection, "sectionFootersPinToVisibleBounds": \UICollectionViewFlowLayout.sectionFootersPinToVisibleBounds, "sectionHeadersPinToVisibleBounds": \UICollectionViewFlowLayout.sectionHeadersPinToVisibleBounds, "sectionInset": \UICollectionViewFlowLayout.sectionInset]) }
    }
}

extension UICollectionViewLayoutAttributes: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["alpha": \UICollectionViewLayoutAttributes.alpha, "bounds": \UICollectionViewLayoutAttributes.bounds, "center": \UICollectionViewLayoutAttributes.center, "frame": \UICollectionViewLayoutAttributes.frame, "indexPath": \UICollectionViewLayoutAttributes.indexPath, "isHidden": \UICollectionViewLayoutAttributes.isHidden, "representedElementCategory": \UICollectionViewLayoutAttributes.representedElementCategory, "representedElementKind": \UICollectionViewLayoutAttributes.representedElementKind, "size": \UICollectionViewLayoutAttributes.size, "transform": \UICollectionViewLayoutAttributes.transform, "transform3D": \UICollectionViewLayoutAttributes.transform3D, "zIndex": \UICollectionViewLayoutAttributes.zIndex])
    }
}

extension UICommandAlternate: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["action": \UICommandAlternate.action, "modifierFlags": \UICommandAlternate.modifierFlags, "title": \UICommandAlternate.title])
    }
}

extension UIContextMenuConfiguration: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["identifier": \UIContextMenuConfiguration.identifier])
    }
}

extension UIContextMenuInteraction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["delegate": \UIContextMenuInteraction.delegate, "view": \UIContextMenuInteraction.view])
    }
}

extension UIContextualAction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["backgroundColor": \UIContextualAction.backgroundColor, "handler": \UIContextualAction.handler, "image": \UIContextualAction.image, "style": \UIContextualAction.style, "title": \UIContextualAction.title])
    }
}

extension UICubicTimingParameters: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["animationCurve": \UICubicTimingParameters.animationCurve, "controlPoint1": \UICubicTimingParameters.controlPoint1, "cubicTimingParameters": \UICubicTimingParameters.cubicTimingParameters, "springTimingParameters": \UICubicTimingParameters.springTimingParameters, "timingCurveType": \UICubicTimingParameters.timingCurveType])
    }
}

extension UIEvent: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["allTouches": \UIEvent.allTouches, "buttonMask": \UIEvent.buttonMask, "modifierFlags": \UIEvent.modifierFlags, "timestamp": \UIEvent.timestamp, "type": \UIEvent.type])
        if self is UIPressesEvent.Type { description.add(properties: ["allPresses": \UIPressesEvent.allPresses]) }
    }
}

extension UIGestureRecognizer: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["allowedPressTypes": \UIGestureRecognizer.allowedPressTypes, "allowedTouchTypes": \UIGestureRecognizer.allowedTouchTypes, "buttonMask": \UIGestureRecognizer.buttonMask, "cancelsTouchesInView": \UIGestureRecognizer.cancelsTouchesInView, "delaysTouchesBegan": \UIGestureRecognizer.delaysTouchesBegan, "delaysTouchesEnded": \UIGestureRecognizer.delaysTouchesEnded, "delegate": \UIGestureRecognizer.delegate, "isEnabled": \UIGestureRecognizer.isEnabled, "modifierFlags": \UIGestureRecognizer.modifierFlags, "name": \UIGestureRecognizer.name, "numberOfTouches": \UIGestureRecognizer.numberOfTouches, "requiresExclusiveTouchType": \UIGestureRecognizer.requiresExclusiveTouchType, "state": \UIGestureRecognizer.state, "view": \UIGestureRecognizer.view])
        if self is UILongPressGestureRecognizer.Type { description.add(properties: ["allowableMovement": \UILongPressGestureRecognizer.allowableMovement, "minimumPressDuration": \UILongPressGestureRecognizer.minimumPressDuration, "numberOfTapsRequired": \UILongPressGestureRecognizer.numberOfTapsRequired, "numberOfTouchesRequired": \UILongPressGestureRecognizer.numberOfTouchesRequired]) }
        if self is UIPanGestureRecognizer.Type { description.add(properties: ["allowedScrollTypesMask": \UIPanGestureRecognizer.allowedScrollTypesMask, "maximumNumberOfTouches": \UIPanGestureRecognizer.maximumNumberOfTouches, "minimumNumberOfTouches": \UIPanGestureRecognizer.minimumNumberOfTouches]) }
        if self is UIScreenEdgePanGestureRecognizer.Type { description.add(properties: ["edges": \UIScreenEdgePanGestureRecognizer.edges]) }
        if self is UIPinchGestureRecognizer.Type { description.add(properties: ["scale": \UIPinchGestureRecognizer.scale, "velocity": \UIPinchGestureRecognizer.velocity]) }
        if self is UIRotationGestureRecognizer.Type { description.add(properties: ["rotation": \UIRotationGestureRecognizer.rotation, "velocity": \UIRotationGestureRecognizer.velocity]) }
        if self is UISwipeGestureRecognizer.Type { description.add(properties: ["direction": \UISwipeGestureRecognizer.direction, "numberOfTouchesRequired": \UISwipeGestureRecognizer.numberOfTouchesRequired]) }
        if self is UITapGestureRecognizer.Type { description.add(properties: ["buttonMaskRequired": \UITapGestureRecognizer.buttonMaskRequired, "numberOfTapsRequired": \UITapGestureRecognizer.numberOfTapsRequired, "numberOfTouchesRequired": \UITapGestureRecognizer.numberOfTouchesRequired]) }
    }
}

extension UIKey: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["characters": \UIKey.characters, "charactersIgnoringModifiers": \UIKey.charactersIgnoringModifiers, "keyCode": \UIKey.keyCode, "modifierFlags": \UIKey.modifierFlags])
    }
}

extension UILayoutGuide: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["bottomAnchor": \UILayoutGuide.bottomAnchor, "centerXAnchor": \UILayoutGuide.centerXAnchor, "centerYAnchor": \UILayoutGuide.centerYAnchor, "heightAnchor": \UILayoutGuide.heightAnchor, "identifier": \UILayoutGuide.identifier, "layoutFrame": \UILayoutGuide.layoutFrame, "leadingAnchor": \UILayoutGuide.leadingAnchor, "leftAnchor": \UILayoutGuide.leftAnchor, "owningView": \UILayoutGuide.owningView, "rightAnchor": \UILayoutGuide.rightAnchor, "topAnchor": \UILayoutGuide.topAnchor, "trailingAnchor": \UILayoutGuide.trailingAnchor, "widthAnchor": \UILayoutGuide.widthAnchor])
        if self is UIKeyboardLayoutGuide.Type { description.add(properties: ["usesBottomSafeArea": \UIKeyboardLayoutGuide.usesBottomSafeArea]) }
    }
}

extension UIMenuController: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["arrowDirection": \UIMenuController.arrowDirection, "isMenuVisible": \UIMenuController.isMenuVisible, "menuFrame": \UIMenuController.menuFrame, "menuItems": \UIMenuController.menuItems])
    }
}

extension UIMenuElement: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["image": \UIMenuElement.image, "subtitle": \UIMenuElement.subtitle, "title": \UIMenuElement.title])
        if self is UIAction.Type { description.add(properties: ["attributes": \UIAction.attributes, "discoverabilityTitle": \UIAction.discoverabilityTitle, "identifier": \UIAction.identifier, "sender": \UIAction.sender, "state": \UIAction.state]) }
        if self is UICommand.Type { description.add(properties: ["action": \UICommand.action, "alternates": \UICommand.alternates, "attributes": \UICommand.attributes, "discoverabilityTitle": \UICommand.discoverabilityTitle, "propertyList": \UICommand.propertyList, "state": \UICommand.state]) }
        if self is UIKeyCommand.Type { description.add(properties: ["input": \UIKeyCommand.input, "modifierFlags": \UIKeyCommand.modifierFlags, "wantsPriorityOverSystemBehavior": \UIKeyCommand.wantsPriorityOverSystemBehavior]) }
        if self is UIMenu.Type { description.add(properties: ["children": \UIMenu.children, "identifier": \UIMenu.identifier, "options": \UIMenu.options, "selectedElements": \UIMenu.selectedElements]) }
    }
}

extension UIMenuItem: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["action": \UIMenuItem.action, "title": \UIMenuItem.title])
    }
}

extension UINavigationItem: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["backBarButtonItem": \UINavigationItem.backBarButtonItem, "backButtonDisplayMode": \UINavigationItem.backButtonDisplayMode, "backButtonTitle": \UINavigationItem.backButtonTitle, "hidesBackButton": \UINavigationItem.hidesBackButton, "largeTitleDisplayMode": \UINavigationItem.largeTitleDisplayMode, "leftBarButtonItem": \UINavigationItem.leftBarButtonItem, "leftBarButtonItems": \UINavigationItem.leftBarButtonItems, "leftItemsSupplementBackButton": \UINavigationItem.leftItemsSupplementBackButton, "rightBarButtonItem": \UINavigationItem.rightBarButtonItem, "rightBarButtonItems": \UINavigationItem.rightBarButtonItems, "scrollEdgeAppearance": \UINavigationItem.scrollEdgeAppearance, "standardAppearance": \UINavigationItem.standardAppearance, "title": \UINavigationItem.title, "titleView": \UINavigationItem.titleView])
    }
}

extension UIPasteboard: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["changeCount": \UIPasteboard.changeCount, "hasImages": \UIPasteboard.hasImages, "hasStrings": \UIPasteboard.hasStrings, "hasURLs": \UIPasteboard.hasURLs, "image": \UIPasteboard.image, "string": \UIPasteboard.string, "strings": \UIPasteboard.strings, "types": \UIPasteboard.types, "url": \UIPasteboard.url])
    }
}

extension UIPencilInteraction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["delegate": \UIPencilInteraction.delegate, "isEnabled": \UIPencilInteraction.isEnabled, "view": \UIPencilInteraction.view])
    }
}

extension UIPercentDrivenInteractiveTransition: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["completionCurve": \UIPercentDrivenInteractiveTransition.completionCurve, "completionSpeed": \UIPercentDrivenInteractiveTransition.completionSpeed, "duration": \UIPercentDrivenInteractiveTransition.duration, "percentComplete": \UIPercentDrivenInteractiveTransition.percentComplete, "timingCurve": \UIPercentDrivenInteractiveTransition.timingCurve, "wantsInteractiveStart": \UIPercentDrivenInteractiveTransition.wantsInteractiveStart])
    }
}

extension UIPointerInteraction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["delegate": \UIPointerInteraction.delegate, "isEnabled": \UIPointerInteraction.isEnabled, "view": \UIPointerInteraction.view])
    }
}

extension UIPointerRegion: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["identifier": \UIPointerRegion.identifier, "latchingAxes": \UIPointerRegion.latchingAxes, "rect": \UIPointerRegion.rect])
    }
}

extension UIPointerRegionRequest: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["location": \UIPointerRegionRequest.location, "modifiers": \UIPointerRegionRequest.modifiers])
    }
}

extension UIPresentationController: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["containerView": \UIPresentationController.containerView, "delegate": \UIPresentationController.delegate, "frameOfPresentedViewInContainerView": \UIPresentationController.frameOfPresentedViewInContainerView, "presentationStyle": \UIPresentationController.presentationStyle, "presentedView": \UIPresentationController.presentedView, "presentedViewController": \UIPresentationController.presentedViewController, "presentingViewController": \UIPresentationController.presentingViewController, "shouldRemovePresentersView": \UIPresentationController.shouldRemovePresentersView, "traitCollection": \UIPresentationController.traitCollection])
        if self is UIPopoverPresentationController.Type { description.add(properties: ["barButtonItem": \UIPopoverPresentationController.barButtonItem, "sourceRect": \UIPopoverPresentationController.sourceRect, "sourceView": \UIPopoverPresentationController.sourceView]) }
        if self is UISheetPresentationController.Type { description.add(properties: ["detents": \UISheetPresentationController.detents, "largestUndimmedDetentIdentifier": \UISheetPresentationController.largestUndimmedDetentIdentifier, "preferredCornerRadius": \UISheetPresentationController.preferredCornerRadius, "prefersGrabberVisible": \UISheetPresentationController.prefersGrabberVisible, "prefersScrollingExpandsWhenScrolledToEdge": \UISheetPresentationController.prefersScrollingExpandsWhenScrolledToEdge, "selectedDetentIdentifier": \UISheetPresentationController.selectedDetentIdentifier]) }
    }
}

extension UIPress: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["isRepeat": \UIPress.isRepeat, "key": \UIPress.key, "phase": \UIPress.phase, "responder": \UIPress.responder, "timestamp": \UIPress.timestamp, "type": \UIPress.type, "window": \UIPress.window])
    }
}

extension UIPreviewParameters: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["backgroundColor": \UIPreviewParameters.backgroundColor, "shadowPath": \UIPreviewParameters.shadowPath, "visiblePath": \UIPreviewParameters.visiblePath])
    }
}

extension UIResponder: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["accessibilityActivationPoint": \UIResponder.accessibilityActivationPoint, "accessibilityCustomActions": \UIResponder.accessibilityCustomActions, "accessibilityElements": \UIResponder.accessibilityElements, "accessibilityElementsHidden": \UIResponder.accessibilityElementsHidden, "accessibilityFrame": \UIResponder.accessibilityFrame, "accessibilityHint": \UIResponder.accessibilityHint, "accessibilityIdentifier": \UIResponder.accessibilityIdentifier, "accessibilityLabel": \UIResponder.accessibilityLabel, "accessibilityTraits": \UIResponder.accessibilityTraits, "accessibilityValue": \UIResponder.accessibilityValue, "accessibilityViewIsModal": \UIResponder.accessibilityViewIsModal, "canBecomeFirstResponder": \UIResponder.canBecomeFirstResponder, "canResignFirstResponder": \UIResponder.canResignFirstResponder, "inputAccessoryView": \UIResponder.inputAccessoryView, "inputView": \UIResponder.inputView, "isAccessibilityElement": \UIResponder.isAccessibilityElement, "isFirstResponder": \UIResponder.isFirstResponder, "keyCommands": \UIResponder.keyCommands, "next": \UIResponder.next, "restorationIdentifier": \UIResponder.restorationIdentifier, "shouldGroupAccessibilityChildren": \UIResponder.shouldGroupAccessibilityChildren, "undoManager": \UIResponder.undoManager])
        if self is UIAccessibilityElement.Type { description.add(properties: ["accessibilityContainer": \UIAccessibilityElement.accessibilityContainer, "accessibilityFrameInContainerSpace": \UIAccessibilityElement.accessibilityFrameInContainerSpace]) }
        if self is UIView.Type { description.add(properties: ["accessibilityIgnoresInvertColors": \UIView.accessibilityIgnoresInvertColors, "alpha": \UIView.alpha, "autoresizesSubviews": \UIView.autoresizesSubviews, "autoresizingMask": \UIView.autoresizingMask, "backgroundColor": \UIView.backgroundColor, "bottomAnchor": \UIView.bottomAnchor, "bounds": \UIView.bounds, "center": \UIView.center, "centerXAnchor": \UIView.centerXAnchor, "centerYAnchor": \UIView.centerYAnchor, "clearsContextBeforeDrawing": \UIView.clearsContextBeforeDrawing, "clipsToBounds": \UIView.clipsToBounds, "constraints": \UIView.constraints, "contentMode": \UIView.contentMode, "contentScaleFactor": \UIView.contentScaleFactor, "directionalLayoutMargins": \UIView.directionalLayoutMargins, "effectiveUserInterfaceLayoutDirection": \UIView.effectiveUserInterfaceLayoutDirection, "firstBaselineAnchor": \UIView.firstBaselineAnchor, "forFirstBaselineLayout": \UIView.forFirstBaselineLayout, "forLastBaselineLayout": \UIView.forLastBaselineLayout, "frame": \UIView.frame, "gestureRecognizers": \UIView.gestureRecognizers, "heightAnchor": \UIView.heightAnchor, "holdsSecret": \UIView.holdsSecret, "insetsLayoutMarginsFromSafeArea": \UIView.insetsLayoutMarginsFromSafeArea, "interactions": \UIView.interactions, "intrinsicContentSize": \UIView.intrinsicContentSize, "isExclusiveTouch": \UIView.isExclusiveTouch, "isHidden": \UIView.isHidden, "isMultipleTouchEnabled": \UIView.isMultipleTouchEnabled, "isOpaque": \UIView.isOpaque, "isUserInteractionEnabled": \UIView.isUserInteractionEnabled, "keyboardLayoutGuide": \UIView.keyboardLayoutGuide, "lastBaselineAnchor": \UIView.lastBaselineAnchor, "layer": \UIView.layer, "layoutGuides": \UIView.layoutGuides, "layoutMargins": \UIView.layoutMargins, "layoutMarginsGuide": \UIView.layoutMarginsGuide, "leadingAnchor": \UIView.leadingAnchor, "leftAnchor": \UIView.leftAnchor, "mask": \UIView.mask, "overrideUserInterfaceStyle": \UIView.overrideUserInterfaceStyle, "preservesSuperviewLayoutMargins": \UIView.preservesSuperviewLayoutMargins, "readableContentGuide": \UIView.readableContentGuide, "rightAnchor": \UIView.rightAnchor, "safeAreaInsets": \UIView.safeAreaInsets, "safeAreaLayoutGuide": \UIView.safeAreaLayoutGuide, "semanticContentAttribute": \UIView.semanticContentAttribute, "subviews": \UIView.subviews, "superview": \UIView.superview, "tag": \UIView.tag, "tintAdjustmentMode": \UIView.tintAdjustmentMode, "tintColor": \UIView.tintColor, "topAnchor": \UIView.topAnchor, "trailingAnchor": \UIView.trailingAnchor, "traitCollection": \UIView.traitCollection, "traitOverrides": \UIView.traitOverrides, "transform": \UIView.transform, "transform3D": \UIView.transform3D, "translatesAutoresizingMaskIntoConstraints": \UIView.translatesAutoresizingMaskIntoConstraints, "widthAnchor": \UIView.widthAnchor, "window": \UIView.window]) }
        if self is UIActivityIndicatorView.Type { description.add(properties: ["color": \UIActivityIndicatorView.color, "hidesWhenStopped": \UIActivityIndicatorView.hidesWhenStopped, "isAnimating": \UIActivityIndicatorView.isAnimating, "style": \UIActivityIndicatorView.style]) }
        if self is UICollectionReusableView.Type { description.add(properties: ["reuseIdentifier": \UICollectionReusableView.reuseIdentifier]) }
        if self is UICollectionViewCell.Type { description.add(properties: ["backgroundView": \UICollectionViewCell.backgroundView, "contentConfiguration": \UICollectionViewCell.contentConfiguration, "contentView": \UICollectionViewCell.contentView, "isHighlighted": \UICollectionViewCell.isHighlighted, "isSelected": \UICollectionViewCell.isSelected, "selectedBackgroundView": \UICollectionViewCell.selectedBackgroundView]) }
        if self is UIControl.Type { description.add(properties: ["allControlEvents": \UIControl.allControlEvents, "allTargets": \UIControl.allTargets, "isEnabled": \UIControl.isEnabled, "isHighlighted": \UIControl.isHighlighted, "isSelected": \UIControl.isSelected, "isTouchInside": \UIControl.isTouchInside, "isTracking": \UIControl.isTracking, "state": \UIControl.state]) }
        if self is UIButton.Type { description.add(properties: ["adjustsImageWhenDisabled": \UIButton.adjustsImageWhenDisabled, "adjustsImageWhenHighlighted": \UIButton.adjustsImageWhenHighlighted, "buttonType": \UIButton.buttonType, "changesSelectionAsPrimaryAction": \UIButton.changesSelectionAsPrimaryAction, "configuration": \UIButton.configuration, "configurationUpdateHandler": \UIButton.configurationUpdateHandler, "contentEdgeInsets": \UIButton.contentEdgeInsets, "contentHorizontalAlignment": \UIButton.contentHorizontalAlignment, "contentVerticalAlignment": \UIButton.contentVerticalAlignment, "currentAttributedTitle": \UIButton.currentAttributedTitle, "currentBackgroundImage": \UIButton.currentBackgroundImage, "currentImage": \UIButton.currentImage, "currentTitle": \UIButton.currentTitle, "currentTitleColor": \UIButton.currentTitleColor, "imageEdgeInsets": \UIButton.imageEdgeInsets, "imageView": \UIButton.imageView, "menu": \UIButton.menu, "showsMenuAsPrimaryAction": \UIButton.showsMenuAsPrimaryAction, "subtitleLabel": \UIButton.subtitleLabel, "titleEdgeInsets": \UIButton.titleEdgeInsets, "titleLabel": \UIButton.titleLabel]) }
        if self is UIPageControl.Type { description.add(properties: ["allowsContinuousInteraction": \UIPageControl.allowsContinuousInteraction, "backgroundStyle": \UIPageControl.backgroundStyle, "currentPage": \UIPageControl.currentPage, "currentPageIndicatorTintColor": \UIPageControl.currentPageIndicatorTintColor, "direction": \UIPageControl.direction, "hidesForSinglePage": \UIPageControl.hidesForSinglePage, "interactionState": \UIPageControl.interactionState, "numberOfPages": \UIPageControl.numberOfPages, "pageIndicatorTintColor": \UIPageControl.pageIndicatorTintColor, "preferredCurrentPageIndicatorImage": \UIPageControl.preferredCurrentPageIndicatorImage, "preferredIndicatorImage": \UIPageControl.preferredIndicatorImage]) }
        if self is UIRefreshControl.Type { description.add(properties: ["isRefreshing": \UIRefreshControl.isRefreshing]) }
        if self is UISegmentedControl.Type { description.add(properties: ["apportionsSegmentWidthsByContent": \UISegmentedControl.apportionsSegmentWidthsByContent, "isMomentary": \UISegmentedControl.isMomentary, "numberOfSegments": \UISegmentedControl.numberOfSegments, "selectedSegmentIndex": \UISegmentedControl.selectedSegmentIndex, "selectedSegmentTintColor": \UISegmentedControl.selectedSegmentTintColor]) }
        if self is UISlider.Type { description.add(properties: ["isContinuous": \UISlider.isContinuous, "maximumTrackTintColor": \UISlider.maximumTrackTintColor, "maximumValue": \UISlider.maximumValue, "minimumTrackTintColor": \UISlider.minimumTrackTintColor, "minimumValue": \UISlider.minimumValue, "thumbTintColor": \UISlider.thumbTintColor, "value": \UISlider.value]) }
        if self is UIStepper.Type { description.add(properties: ["autorepeat": \UIStepper.autorepeat, "isContinuous": \UIStepper.isContinuous, "maximumValue": \UIStepper.maximumValue, "minimumValue": \UIStepper.minimumValue, "stepValue": \UIStepper.stepValue, "value": \UIStepper.value, "wraps": \UIStepper.wraps]) }
        if self is UISwitch.Type { description.add(properties: ["isOn": \UISwitch.isOn, "onTintColor": \UISwitch.onTintColor, "thumbTintColor": \UISwitch.thumbTintColor]) }
        if self is UITextField.Type { description.add(properties: ["adjustsFontSizeToFitWidth": \UITextField.adjustsFontSizeToFitWidth, "attributedPlaceholder": \UITextField.attributedPlaceholder, "attributedText": \UITextField.attributedText, "autocapitalizationType": \UITextField.autocapitalizationType, "autocorrectionType": \UITextField.autocorrectionType, "beginningOfDocument": \UITextField.beginningOfDocument, "borderStyle": \UITextField.borderStyle, "clearButtonMode": \UITextField.clearButtonMode, "clearsOnBeginEditing": \UITextField.clearsOnBeginEditing, "clearsOnInsertion": \UITextField.clearsOnInsertion, "defaultTextAttributes": \UITextField.defaultTextAttributes, "delegate": \UITextField.delegate, "enablesReturnKeyAutomatically": \UITextField.enablesReturnKeyAutomatically, "endOfDocument": \UITextField.endOfDocument, "font": \UITextField.font, "hasText": \UITextField.hasText, "isEditing": \UITextField.isEditing, "isSecureTextEntry": \UITextField.isSecureTextEntry, "keyboardAppearance": \UITextField.keyboardAppearance, "keyboardType": \UITextField.keyboardType, "leftView": \UITextField.leftView, "leftViewMode": \UITextField.leftViewMode, "markedTextRange": \UITextField.markedTextRange, "minimumFontSize": \UITextField.minimumFontSize, "placeholder": \UITextField.placeholder, "returnKeyType": \UITextField.returnKeyType, "rightView": \UITextField.rightView, "rightViewMode": \UITextField.rightViewMode, "selectedTextRange": \UITextField.selectedTextRange, "spellCheckingType": \UITextField.spellCheckingType, "text": \UITextField.text, "textAlignment": \UITextField.textAlignment, "textColor": \UITextField.textColor, "textContentType": \UITextField.textContentType, "typingAttributes": \UITextField.typingAttributes]) }
        if self is UIImageView.Type { description.add(properties: ["animationDuration": \UIImageView.animationDuration, "animationImages": \UIImageView.animationImages, "animationRepeatCount": \UIImageView.animationRepeatCount, "highlightedImage": \UIImageView.highlightedImage, "image": \UIImageView.image, "isAnimating": \UIImageView.isAnimating, "isHighlighted": \UIImageView.isHighlighted, "preferredSymbolConfiguration": \UIImageView.preferredSymbolConfiguration]) }
        if self is UILabel.Type { description.add(properties: ["adjustsFontForContentSizeCategory": \UILabel.adjustsFontForContentSizeCategory, "adjustsFontSizeToFitWidth": \UILabel.adjustsFontSizeToFitWidth, "allowsDefaultTighteningForTruncation": \UILabel.allowsDefaultTighteningForTruncation, "attributedText": \UILabel.attributedText, "font": \UILabel.font, "highlightedTextColor": \UILabel.highlightedTextColor, "isEnabled": \UILabel.isEnabled, "isHighlighted": \UILabel.isHighlighted, "lineBreakMode": \UILabel.lineBreakMode, "minimumScaleFactor": \UILabel.minimumScaleFactor, "numberOfLines": \UILabel.numberOfLines, "preferredMaxLayoutWidth": \UILabel.preferredMaxLayoutWidth, "shadowColor": \UILabel.shadowColor, "shadowOffset": \UILabel.shadowOffset, "text": \UILabel.text, "textAlignment": \UILabel.textAlignment, "textColor": \UILabel.textColor]) }
        if self is UIListContentView.Type { description.add(properties: ["configuration": \UIListContentView.configuration]) }
        if self is UINavigationBar.Type { description.add(properties: ["backItem": \UINavigationBar.backItem, "barTintColor": \UINavigationBar.barTintColor, "isTranslucent": \UINavigationBar.isTranslucent, "items": \UINavigationBar.items, "largeTitleTextAttributes": \UINavigationBar.largeTitleTextAttributes, "prefersLargeTitles": \UINavigationBar.prefersLargeTitles, "scrollEdgeAppearance": \UINavigationBar.scrollEdgeAppearance, "standardAppearance": \UINavigationBar.standardAppearance, "titleTextAttributes": \UINavigationBar.titleTextAttributes, "topItem": \UINavigationBar.topItem]) }
        if self is UIProgressView.Type { description.add(properties: ["progress": \UIProgressView.progress, "progressTintColor": \UIProgressView.progressTintColor, "progressViewStyle": \UIProgressView.progressViewStyle, "trackTintColor": \UIProgressView.trackTintColor]) }
        if self is UIScrollView.Type { description.add(properties: ["adjustedContentInset": \UIScrollView.adjustedContentInset, "alwaysBounceHorizontal": \UIScrollView.alwaysBounceHorizontal, "alwaysBounceVertical": \UIScrollView.alwaysBounceVertical, "bounces": \UIScrollView.bounces, "bouncesHorizontally": \UIScrollView.bouncesHorizontally, "bouncesVertically": \UIScrollView.bouncesVertically, "bouncesZoom": \UIScrollView.bouncesZoom, "canCancelContentTouches": \UIScrollView.canCancelContentTouches, "contentInset": \UIScrollView.contentInset, "contentInsetAdjustmentBehavior": \UIScrollView.contentInsetAdjustmentBehavior, "contentLayoutGuide": \UIScrollView.contentLayoutGuide, "contentOffset": \UIScrollView.contentOffset, "contentSize": \UIScrollView.contentSize, "decelerationRate": \UIScrollView.decelerationRate, "delaysContentTouches": \UIScrollView.delaysContentTouches, "delegate": \UIScrollView.delegate, "frameLayoutGuide": \UIScrollView.frameLayoutGuide, "horizontalScrollIndicatorInsets": \UIScrollView.horizontalScrollIndicatorInsets, "indicatorStyle": \UIScrollView.indicatorStyle, "isDecelerating": \UIScrollView.isDecelerating, "isDirectionalLockEnabled": \UIScrollView.isDirectionalLockEnabled, "isDragging": \UIScrollView.isDragging, "isPagingEnabled": \UIScrollView.isPagingEnabled, "isScrollAnimating": \UIScrollView.isScrollAnimating, "isScrollEnabled": \UIScrollView.isScrollEnabled, "isTracking": \UIScrollView.isTracking, "isZoomAnimating": \UIScrollView.isZoomAnimating, "isZoomBouncing": \UIScrollView.isZoomBouncing, "isZooming": \UIScrollView.isZooming, "keyboardDismissMode": \UIScrollView.keyboardDismissMode, "maximumZoomScale": \UIScrollView.maximumZoomScale, "minimumZoomScale": \UIScrollView.minimumZoomScale, "panGestureRecognizer": \UIScrollView.panGestureRecognizer, "pinchGestureRecognizer": \UIScrollView.pinchGestureRecognizer, "refreshControl": \UIScrollView.refreshControl, "scrollIndicatorInsets": \UIScrollView.scrollIndicatorInsets, "scrollsToTop": \UIScrollView.scrollsToTop, "showsHorizontalScrollIndicator": \UIScrollView.showsHorizontalScrollIndicator, "showsVerticalScrollIndicator": \UIScrollView.showsVerticalScrollIndicator, "verticalScrollIndicatorInsets": \UIScrollView.verticalScrollIndicatorInsets, "zoomScale": \UIScrollView.zoomScale]) }
        if self is UICollectionView.Type { description.add(properties: ["allowsMultipleSelection": \UICollectionView.allowsMultipleSelection, "allowsSelection": \UICollectionView.allowsSelection, "backgroundView": \UICollectionView.backgroundView, "collectionViewLayout": \UICollectionView.collectionViewLayout, "dataSource": \UICollectionView.dataSource, "indexPathsForSelectedItems": \UICollectionView.indexPathsForSelectedItems, "indexPathsForVisibleItems": \UICollectionView.indexPathsForVisibleItems, "numberOfSections": \UICollectionView.numberOfSections, "visibleCells": \UICollectionView.visibleCells]) }
        if self is UITableView.Type { description.add(properties: ["allowsMultipleSelection": \UITableView.allowsMultipleSelection, "allowsSelection": \UITableView.allowsSelection, "allowsSelectionDuringEditing": \UITableView.allowsSelectionDuringEditing, "backgroundView": \UITableView.backgroundView, "cellLayoutMarginsFollowReadableWidth": \UITableView.cellLayoutMarginsFollowReadableWidth, "dataSource": \UITableView.dataSource, "estimatedRowHeight": \UITableView.estimatedRowHeight, "estimatedSectionFooterHeight": \UITableView.estimatedSectionFooterHeight, "estimatedSectionHeaderHeight": \UITableView.estimatedSectionHeaderHeight, "indexPathForSelectedRow": \UITableView.indexPathForSelectedRow, "indexPathsForSelectedRows": \UITableView.indexPathsForSelectedRows, "indexPathsForVisibleRows": \UITableView.indexPathsForVisibleRows, "isEditing": \UITableView.isEditing, "numberOfSections": \UITableView.numberOfSections, "rowHeight": \UITableView.rowHeight, "sectionFooterHeight": \UITableView.sectionFooterHeight, "sectionHeaderHeight": \UITableView.sectionHeaderHeight, "sectionHeaderTopPadding": \UITableView.sectionHeaderTopPadding, "separatorColor": \UITableView.separatorColor, "separatorInset": \UITableView.separatorInset, "separatorStyle": \UITableView.separatorStyle, "style": \UITableView.style, "tableFooterView": \UITableView.tableFooterView, "tableHeaderView": \UITableView.tableHeaderView, "visibleCells": \UITableView.visibleCells]) }
        if self is UITextView.Type { description.add(properties: ["attributedText": \UITextView.attributedText, "autocapitalizationType": \UITextView.autocapitalizationType, "autocorrectionType": \UITextView.autocorrectionType, "beginningOfDocument": \UITextView.beginningOfDocument, "clearsOnInsertion": \UITextView.clearsOnInsertion, "enablesReturnKeyAutomatically": \UITextView.enablesReturnKeyAutomatically, "endOfDocument": \UITextView.endOfDocument, "font": \UITextView.font, "hasText": \UITextView.hasText, "isEditable": \UITextView.isEditable, "isSecureTextEntry": \UITextView.isSecureTextEntry, "isSelectable": \UITextView.isSelectable, "keyboardAppearance": \UITextView.keyboardAppearance, "keyboardType": \UITextView.keyboardType, "markedTextRange": \UITextView.markedTextRange, "returnKeyType": \UITextView.returnKeyType, "selectedRange": \UITextView.selectedRange, "selectedTextRange": \UITextView.selectedTextRange, "spellCheckingType": \UITextView.spellCheckingType, "text": \UITextView.text, "textAlignment": \UITextView.textAlignment, "textColor": \UITextView.textColor, "textContainer": \UITextView.textContainer, "textContainerInset": \UITextView.textContainerInset, "textContentType": \UITextView.textContentType, "typingAttributes": \UITextView.typingAttributes]) }
        if self is UIStackView.Type { description.add(properties: ["alignment": \UIStackView.alignment, "arrangedSubviews": \UIStackView.arrangedSubviews, "axis": \UIStackView.axis, "distribution": \UIStackView.distribution, "isBaselineRelativeArrangement": \UIStackView.isBaselineRelativeArrangement, "isLayoutMarginsRelativeArrangement": \UIStackView.isLayoutMarginsRelativeArrangement, "spacing": \UIStackView.spacing]) }
        if self is UITabBar.Type { description.add(properties: ["barTintColor": \UITabBar.barTintColor, "delegate": \UITabBar.delegate, "isTranslucent": \UITabBar.isTranslucent, "items": \UITabBar.items, "selectedItem": \UITabBar.selectedItem, "standardAppearance": \UITabBar.standardAppearance, "unselectedItemTintColor": \UITabBar.unselectedItemTintColor]) }
        if self is UITableViewCell.Type { description.add(properties: ["accessoryType": \UITableViewCell.accessoryType, "accessoryView": \UITableViewCell.accessoryView, "backgroundView": \UITableViewCell.backgroundView, "contentConfiguration": \UITableViewCell.contentConfiguration, "contentView": \UITableViewCell.contentView, "detailTextLabel": \UITableViewCell.detailTextLabel, "editingStyle": \UITableViewCell.editingStyle, "imageView": \UITableViewCell.imageView, "indentationLevel": \UITableViewCell.indentationLevel, "indentationWidth": \UITableViewCell.indentationWidth, "isEditing": \UITableViewCell.isEditing, "isHighlighted": \UITableViewCell.isHighlighted, "isSelected": \UITableViewCell.isSelected, "reuseIdentifier": \UITableViewCell.reuseIdentifier, "selectedBackgroundView": \UITableViewCell.selectedBackgroundView, "selectionStyle": \UITableViewCell.selectionStyle, "separatorInset": \UITableViewCell.separatorInset, "showsReorderControl": \UITableViewCell.showsReorderControl, "textLabel": \UITableViewCell.textLabel]) }
        if self is UITableViewHeaderFooterView.Type { description.add(properties: ["backgroundView": \UITableViewHeaderFooterView.backgroundView, "contentConfiguration": \UITableViewHeaderFooterView.contentConfiguration, "contentView": \UITableViewHeaderFooterView.contentView, "reuseIdentifier": \UITableViewHeaderFooterView.reuseIdentifier, "textLabel": \UITableViewHeaderFooterView.textLabel]) }
        if self is UIVisualEffectView.Type { description.add(properties: ["contentView": \UIVisualEffectView.contentView, "effect": \UIVisualEffectView.effect]) }
        if self is UIWindow.Type { description.add(properties: ["canBecomeKey": \UIWindow.canBecomeKey, "isKeyWindow": \UIWindow.isKeyWindow, "rootViewController": \UIWindow.rootViewController, "screen": \UIWindow.screen, "windowLevel": \UIWindow.windowLevel]) }
        if self is UIViewController.Type { description.add(properties: ["additionalSafeAreaInsets": \UIViewController.additionalSafeAreaInsets, "automaticallyAdjustsScrollViewInsets": \UIViewController.automaticallyAdjustsScrollViewInsets, "bottomLayoutGuide": \UIViewController.bottomLayoutGuide, "childForHomeIndicatorAutoHidden": \UIViewController.childForHomeIndicatorAutoHidden, "childForScreenEdgesDeferringSystemGestures": \UIViewController.childForScreenEdgesDeferringSystemGestures, "childForStatusBarHidden": \UIViewController.childForStatusBarHidden, "childForStatusBarStyle": \UIViewController.childForStatusBarStyle, "children": \UIViewController.children, "definesPresentationContext": \UIViewController.definesPresentationContext, "edgesForExtendedLayout": \UIViewController.edgesForExtendedLayout, "editButtonItem": \UIViewController.editButtonItem, "hidesBottomBarWhenPushed": \UIViewController.hidesBottomBarWhenPushed, "isBeingDismissed": \UIViewController.isBeingDismissed, "isBeingPresented": \UIViewController.isBeingPresented, "isEditing": \UIViewController.isEditing, "isModalInPresentation": \UIViewController.isModalInPresentation, "isMovingFromParent": \UIViewController.isMovingFromParent, "isMovingToParent": \UIViewController.isMovingToParent, "isViewLoaded": \UIViewController.isViewLoaded, "modalPresentationCapturesStatusBarAppearance": \UIViewController.modalPresentationCapturesStatusBarAppearance, "modalPresentationStyle": \UIViewController.modalPresentationStyle, "modalTransitionStyle": \UIViewController.modalTransitionStyle, "navigationController": \UIViewController.navigationController, "navigationItem": \UIViewController.navigationItem, "nibBundle": \UIViewController.nibBundle, "nibName": \UIViewController.nibName, "overrideUserInterfaceStyle": \UIViewController.overrideUserInterfaceStyle, "parent": \UIViewController.parent, "popoverPresentationController": \UIViewController.popoverPresentationController, "preferredContentSize": \UIViewController.preferredContentSize, "preferredInterfaceOrientationForPresentation": \UIViewController.preferredInterfaceOrientationForPresentation, "preferredScreenEdgesDeferringSystemGestures": \UIViewController.preferredScreenEdgesDeferringSystemGestures, "preferredStatusBarStyle": \UIViewController.preferredStatusBarStyle, "preferredStatusBarUpdateAnimation": \UIViewController.preferredStatusBarUpdateAnimation, "prefersHomeIndicatorAutoHidden": \UIViewController.prefersHomeIndicatorAutoHidden, "prefersStatusBarHidden": \UIViewController.prefersStatusBarHidden, "presentationController": \UIViewController.presentationController, "presentedViewController": \UIViewController.presentedViewController, "presentingViewController": \UIViewController.presentingViewController, "providesPresentationContextTransitionStyle": \UIViewController.providesPresentationContextTransitionStyle, "sheetPresentationController": \UIViewController.sheetPresentationController, "shouldAutomaticallyForwardAppearanceMethods": \UIViewController.shouldAutomaticallyForwardAppearanceMethods, "shouldAutorotate": \UIViewController.shouldAutorotate, "storyboard": \UIViewController.storyboard, "supportedInterfaceOrientations": \UIViewController.supportedInterfaceOrientations, "systemMinimumLayoutMargins": \UIViewController.systemMinimumLayoutMargins, "tabBarController": \UIViewController.tabBarController, "tabBarItem": \UIViewController.tabBarItem, "title": \UIViewController.title, "topLayoutGuide": \UIViewController.topLayoutGuide, "traitCollection": \UIViewController.traitCollection, "traitOverrides": \UIViewController.traitOverrides, "transitionCoordinator": \UIViewController.transitionCoordinator, "transitioningDelegate": \UIViewController.transitioningDelegate, "view": \UIViewController.view, "viewIfLoaded": \UIViewController.viewIfLoaded, "viewRespectsSystemMinimumLayoutMargins": \UIViewController.viewRespectsSystemMinimumLayoutMargins]) }
        if self is UIAlertController.Type { description.add(properties: ["actions": \UIAlertController.actions, "message": \UIAlertController.message, "preferredAction": \UIAlertController.preferredAction, "preferredStyle": \UIAlertController.preferredStyle, "textFields": \UIAlertController.textFields]) }
        if self is UICollectionViewController.Type { description.add(properties: ["clearsSelectionOnViewWillAppear": \UICollectionViewController.clearsSelectionOnViewWillAppear, "collectionView": \UICollectionViewController.collectionView, "collectionViewLayout": \UICollectionViewController.collectionViewLayout, "installsStandardGestureForInteractiveMovement": \UICollectionViewController.installsStandardGestureForInteractiveMovement]) }
        if self is UINavigationController.Type { description.add(properties: ["delegate": \UINavigationController.delegate, "interactivePopGestureRecognizer": \UINavigationController.interactivePopGestureRecognizer, "isNavigationBarHidden": \UINavigationController.isNavigationBarHidden, "navigationBar": \UINavigationController.navigationBar, "topViewController": \UINavigationController.topViewController, "viewControllers": \UINavigationController.viewControllers, "visibleViewController": \UINavigationController.visibleViewController]) }
        if self is UITabBarController.Type { description.add(properties: ["delegate": \UITabBarController.delegate, "selectedIndex": \UITabBarController.selectedIndex, "selectedViewController": \UITabBarController.selectedViewController, "tabBar": \UITabBarController.tabBar, "viewControllers": \UITabBarController.viewControllers]) }
        if self is UITableViewController.Type { description.add(properties: ["clearsSelectionOnViewWillAppear": \UITableViewController.clearsSelectionOnViewWillAppear, "refreshControl": \UITableViewController.refreshControl, "tableView": \UITableViewController.tableView]) }
    }
}

extension UIScreen: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["bounds": \UIScreen.bounds, "maximumFramesPerSecond": \UIScreen.maximumFramesPerSecond, "nativeBounds": \UIScreen.nativeBounds, "nativeScale": \UIScreen.nativeScale, "scale": \UIScreen.scale, "traitCollection": \UIScreen.traitCollection])
    }
}

extension UISpringTimingParameters: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["cubicTimingParameters": \UISpringTimingParameters.cubicTimingParameters, "initialVelocity": \UISpringTimingParameters.initialVelocity, "springTimingParameters": \UISpringTimingParameters.springTimingParameters, "timingCurveType": \UISpringTimingParameters.timingCurveType])
    }
}

extension UIStoryboardSegue: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["destination": \UIStoryboardSegue.destination, "identifier": \UIStoryboardSegue.identifier, "source": \UIStoryboardSegue.source])
    }
}

extension UISwipeActionsConfiguration: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["actions": \UISwipeActionsConfiguration.actions, "performsFirstActionWithFullSwipe": \UISwipeActionsConfiguration.performsFirstActionWithFullSwipe])
    }
}

extension UITargetedPreview: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["parameters": \UITargetedPreview.parameters, "view": \UITargetedPreview.view])
    }
}

extension UITextRange: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["end": \UITextRange.end, "isEmpty": \UITextRange.isEmpty, "start": \UITextRange.start])
    }
}

extension UITouch: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["altitudeAngle": \UITouch.altitudeAngle, "estimatedProperties": \UITouch.estimatedProperties, "estimatedPropertiesExpectingUpdates": \UITouch.estimatedPropertiesExpectingUpdates, "estimationUpdateIndex": \UITouch.estimationUpdateIndex, "force": \UITouch.force, "gestureRecognizers": \UITouch.gestureRecognizers, "isEraser": \UITouch.isEraser, "isPalm": \UITouch.isPalm, "majorRadius": \UITouch.majorRadius, "majorRadiusTolerance": \UITouch.majorRadiusTolerance, "maximumPossibleForce": \UITouch.maximumPossibleForce, "phase": \UITouch.phase, "tapCount": \UITouch.tapCount, "timestamp": \UITouch.timestamp, "type": \UITouch.type, "view": \UITouch.view, "window": \UITouch.window])
    }
}

extension UIViewPropertyAnimator: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["delay": \UIViewPropertyAnimator.delay, "duration": \UIViewPropertyAnimator.duration, "fractionComplete": \UIViewPropertyAnimator.fractionComplete, "isInterruptible": \UIViewPropertyAnimator.isInterruptible, "isManualHitTestingEnabled": \UIViewPropertyAnimator.isManualHitTestingEnabled, "isReversed": \UIViewPropertyAnimator.isReversed, "isRunning": \UIViewPropertyAnimator.isRunning, "isUserInteractionEnabled": \UIViewPropertyAnimator.isUserInteractionEnabled, "pausesOnCompletion": \UIViewPropertyAnimator.pausesOnCompletion, "scrubsLinearly": \UIViewPropertyAnimator.scrubsLinearly, "state": \UIViewPropertyAnimator.state, "timingParameters": \UIViewPropertyAnimator.timingParameters])
    }
}

extension UndoManager: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["canRedo": \UndoManager.canRedo, "canUndo": \UndoManager.canUndo, "groupingLevel": \UndoManager.groupingLevel, "groupsByEvent": \UndoManager.groupsByEvent, "isRedoing": \UndoManager.isRedoing, "isUndoRegistrationEnabled": \UndoManager.isUndoRegistrationEnabled, "isUndoing": \UndoManager.isUndoing, "levelsOfUndo": \UndoManager.levelsOfUndo, "redoActionName": \UndoManager.redoActionName, "undoActionName": \UndoManager.undoActionName])
    }
}
