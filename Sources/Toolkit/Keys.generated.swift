// Made by scripts/generate-keys.
// swift-format-ignore-file

extension CADisplayLink: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["duration": \CADisplayLink.duration, "isPaused": \CADisplayLink.isPaused, "preferredFramesPerSecond": \CADisplayLink.preferredFramesPerSecond, "targetTimestamp": \CADisplayLink.targetTimestamp, "timestamp": \CADisplayLink.timestamp])
    }
}

extension NSCollectionLayoutAnchor: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["isAbsoluteOffset": \NSCollectionLayoutAnchor.isAbsoluteOffset])
    }
}

extension NSCollectionLayoutDimension: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["isAbsolute": \NSCollectionLayoutDimension.isAbsolute, "isEstimated": \NSCollectionLayoutDimension.isEstimated, "isFractionalHeight": \NSCollectionLayoutDimension.isFractionalHeight, "isFractionalWidth": \NSCollectionLayoutDimension.isFractionalWidth])
    }
}

extension NSCollectionLayoutItem: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["contentInsets": \NSCollectionLayoutItem.contentInsets, "edgeSpacing": \NSCollectionLayoutItem.edgeSpacing, "supplementaryItems": \NSCollectionLayoutItem.supplementaryItems])
        if self is NSCollectionLayoutDecorationItem.Type { description.add(properties: ["zIndex": \NSCollectionLayoutDecorationItem.zIndex]) }
        if self is NSCollectionLayoutGroup.Type { description.add(properties: ["interItemSpacing": \NSCollectionLayoutGroup.interItemSpacing]) }
        if self is NSCollectionLayoutSupplementaryItem.Type { description.add(properties: ["zIndex": \NSCollectionLayoutSupplementaryItem.zIndex]) }
        if self is NSCollectionLayoutBoundarySupplementaryItem.Type { description.add(properties: ["extendsBoundary": \NSCollectionLayoutBoundarySupplementaryItem.extendsBoundary, "offset": \NSCollectionLayoutBoundarySupplementaryItem.offset, "pinToVisibleBounds": \NSCollectionLayoutBoundarySupplementaryItem.pinToVisibleBounds]) }
    }
}

extension NSCollectionLayoutSection: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["boundarySupplementaryItems": \NSCollectionLayoutSection.boundarySupplementaryItems, "contentInsets": \NSCollectionLayoutSection.contentInsets, "contentInsetsReference": \NSCollectionLayoutSection.contentInsetsReference, "decorationItems": \NSCollectionLayoutSection.decorationItems, "interGroupSpacing": \NSCollectionLayoutSection.interGroupSpacing, "orthogonalScrollingBehavior": \NSCollectionLayoutSection.orthogonalScrollingBehavior, "supplementariesFollowContentInsets": \NSCollectionLayoutSection.supplementariesFollowContentInsets, "supplementaryContentInsetsReference": \NSCollectionLayoutSection.supplementaryContentInsetsReference, "visibleItemsInvalidationHandler": \NSCollectionLayoutSection.visibleItemsInvalidationHandler])
    }
}

extension NSCollectionLayoutSpacing: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["isFixed": \NSCollectionLayoutSpacing.isFixed])
    }
}

extension NSDataAsset: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["data": \NSDataAsset.data, "name": \NSDataAsset.name])
    }
}

extension NSItemProvider: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["registeredTypeIdentifiers": \NSItemProvider.registeredTypeIdentifiers, "suggestedName": \NSItemProvider.suggestedName])
    }
}

extension NSLayoutConstraint: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["constant": \NSLayoutConstraint.constant, "firstAttribute": \NSLayoutConstraint.firstAttribute, "firstItem": \NSLayoutConstraint.firstItem, "identifier": \NSLayoutConstraint.identifier, "isActive": \NSLayoutConstraint.isActive, "multiplier": \NSLayoutConstraint.multiplier, "priority": \NSLayoutConstraint.priority, "relation": \NSLayoutConstraint.relation, "secondAttribute": \NSLayoutConstraint.secondAttribute, "secondItem": \NSLayoutConstraint.secondItem])
    }
}

extension NSLayoutManager: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["allowsNonContiguousLayout": \NSLayoutManager.allowsNonContiguousLayout, "numberOfGlyphs": \NSLayoutManager.numberOfGlyphs, "textContainers": \NSLayoutManager.textContainers, "textStorage": \NSLayoutManager.textStorage])
    }
}

extension NSTextContainer: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["layoutManager": \NSTextContainer.layoutManager, "lineBreakMode": \NSTextContainer.lineBreakMode, "lineFragmentPadding": \NSTextContainer.lineFragmentPadding, "maximumNumberOfLines": \NSTextContainer.maximumNumberOfLines, "size": \NSTextContainer.size])
    }
}

extension NSTextLayoutManager: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["documentRange": \NSTextLayoutManager.documentRange, "textContainer": \NSTextLayoutManager.textContainer, "usageBoundsForTextContainer": \NSTextLayoutManager.usageBoundsForTextContainer])
    }
}

extension NSTextRange: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["isEmpty": \NSTextRange.isEmpty])
    }
}

extension NSTextStorage: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["changeInLength": \NSTextStorage.changeInLength, "delegate": \NSTextStorage.delegate, "editedMask": \NSTextStorage.editedMask, "editedRange": \NSTextStorage.editedRange, "layoutManagers": \NSTextStorage.layoutManagers])
    }
}

extension NSUserActivity: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["isEligibleForHandoff": \NSUserActivity.isEligibleForHandoff, "title": \NSUserActivity.title, "userInfo": \NSUserActivity.userInfo, "webpageURL": \NSUserActivity.webpageURL])
    }
}

extension UIAccessibilityCustomAction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["actionHandler": \UIAccessibilityCustomAction.actionHandler, "name": \UIAccessibilityCustomAction.name])
    }
}

extension UIActivity: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["activityImage": \UIActivity.activityImage, "activityTitle": \UIActivity.activityTitle, "activityType": \UIActivity.activityType, "activityViewController": \UIActivity.activityViewController])
    }
}

extension UIAlertAction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["isEnabled": \UIAlertAction.isEnabled, "style": \UIAlertAction.style, "title": \UIAlertAction.title])
    }
}

extension UIBarAppearance: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["backgroundColor": \UIBarAppearance.backgroundColor, "backgroundEffect": \UIBarAppearance.backgroundEffect, "backgroundImage": \UIBarAppearance.backgroundImage, "backgroundImageContentMode": \UIBarAppearance.backgroundImageContentMode, "shadowColor": \UIBarAppearance.shadowColor, "shadowImage": \UIBarAppearance.shadowImage])
        if self is UINavigationBarAppearance.Type { description.add(properties: ["backButtonAppearance": \UINavigationBarAppearance.backButtonAppearance, "backIndicatorImage": \UINavigationBarAppearance.backIndicatorImage, "buttonAppearance": \UINavigationBarAppearance.buttonAppearance, "doneButtonAppearance": \UINavigationBarAppearance.doneButtonAppearance, "largeTitleTextAttributes": \UINavigationBarAppearance.largeTitleTextAttributes, "titlePositionAdjustment": \UINavigationBarAppearance.titlePositionAdjustment, "titleTextAttributes": \UINavigationBarAppearance.titleTextAttributes]) }
        if self is UITabBarAppearance.Type { description.add(properties: ["compactInlineLayoutAppearance": \UITabBarAppearance.compactInlineLayoutAppearance, "inlineLayoutAppearance": \UITabBarAppearance.inlineLayoutAppearance, "stackedLayoutAppearance": \UITabBarAppearance.stackedLayoutAppearance]) }
        if self is UIToolbarAppearance.Type { description.add(properties: ["buttonAppearance": \UIToolbarAppearance.buttonAppearance, "doneButtonAppearance": \UIToolbarAppearance.doneButtonAppearance]) }
    }
}

extension UIBarButtonItemGroup: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["barButtonItems": \UIBarButtonItemGroup.barButtonItems, "isHidden": \UIBarButtonItemGroup.isHidden, "representativeItem": \UIBarButtonItemGroup.representativeItem])
    }
}

extension UIBarItem: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["accessibilityHint": \UIBarItem.accessibilityHint, "accessibilityIdentifier": \UIBarItem.accessibilityIdentifier, "accessibilityLabel": \UIBarItem.accessibilityLabel, "accessibilityValue": \UIBarItem.accessibilityValue, "image": \UIBarItem.image, "imageInsets": \UIBarItem.imageInsets, "isAccessibilityElement": \UIBarItem.isAccessibilityElement, "isEnabled": \UIBarItem.isEnabled, "landscapeImagePhone": \UIBarItem.landscapeImagePhone, "tag": \UIBarItem.tag, "title": \UIBarItem.title])
        if self is UIBarButtonItem.Type { description.add(properties: ["action": \UIBarButtonItem.action, "buttonGroup": \UIBarButtonItem.buttonGroup, "changesSelectionAsPrimaryAction": \UIBarButtonItem.changesSelectionAsPrimaryAction, "customView": \UIBarButtonItem.customView, "identifier": \UIBarButtonItem.identifier, "isHidden": \UIBarButtonItem.isHidden, "isSelected": \UIBarButtonItem.isSelected, "isSymbolAnimationEnabled": \UIBarButtonItem.isSymbolAnimationEnabled, "menu": \UIBarButtonItem.menu, "possibleTitles": \UIBarButtonItem.possibleTitles, "preferredMenuElementOrder": \UIBarButtonItem.preferredMenuElementOrder, "primaryAction": \UIBarButtonItem.primaryAction, "style": \UIBarButtonItem.style, "target": \UIBarButtonItem.target, "tintColor": \UIBarButtonItem.tintColor, "width": \UIBarButtonItem.width]) }
        if self is UITabBarItem.Type { description.add(properties: ["badgeColor": \UITabBarItem.badgeColor, "badgeValue": \UITabBarItem.badgeValue, "selectedImage": \UITabBarItem.selectedImage, "standardAppearance": \UITabBarItem.standardAppearance, "titlePositionAdjustment": \UITabBarItem.titlePositionAdjustment]) }
    }
}

extension UIBarItemAppearance: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["disabled": \UIBarItemAppearance.disabled, "highlighted": \UIBarItemAppearance.highlighted, "normal": \UIBarItemAppearance.normal, "selected": \UIBarItemAppearance.selected])
    }
}

extension UIBarItemStateAppearance: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["backgroundImage": \UIBarItemStateAppearance.backgroundImage, "badgeBackgroundColor": \UIBarItemStateAppearance.badgeBackgroundColor, "badgeTextAttributes": \UIBarItemStateAppearance.badgeTextAttributes, "iconColor": \UIBarItemStateAppearance.iconColor, "titlePositionAdjustment": \UIBarItemStateAppearance.titlePositionAdjustment, "titleTextAttributes": \UIBarItemStateAppearance.titleTextAttributes])
    }
}

extension UICollectionViewCompositionalLayoutConfiguration: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["boundarySupplementaryItems": \UICollectionViewCompositionalLayoutConfiguration.boundarySupplementaryItems, "contentInsetsReference": \UICollectionViewCompositionalLayoutConfiguration.contentInsetsReference, "interSectionSpacing": \UICollectionViewCompositionalLayoutConfiguration.interSectionSpacing, "scrollDirection": \UICollectionViewCompositionalLayoutConfiguration.scrollDirection])
    }
}

extension UICollectionViewLayout: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["collectionView": \UICollectionViewLayout.collectionView, "collectionViewContentSize": \UICollectionViewLayout.collectionViewContentSize, "flipsHorizontallyInOppositeLayoutDirection": \UICollectionViewLayout.flipsHorizontallyInOppositeLayoutDirection])
        if self is UICollectionViewCompositionalLayout.Type { description.add(properties: ["configuration": \UICollectionViewCompositionalLayout.configuration]) }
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
        description.add(properties: ["identifier": \UIContextMenuConfiguration.identifier, "preferredMenuElementOrder": \UIContextMenuConfiguration.preferredMenuElementOrder])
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

extension UIDragInteraction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["delegate": \UIDragInteraction.delegate, "isEnabled": \UIDragInteraction.isEnabled, "view": \UIDragInteraction.view])
    }
}

extension UIDragItem: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["localObject": \UIDragItem.localObject, "previewProvider": \UIDragItem.previewProvider])
    }
}

extension UIDropInteraction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["delegate": \UIDropInteraction.delegate, "view": \UIDropInteraction.view])
    }
}

extension UIDynamicAnimator: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["behaviors": \UIDynamicAnimator.behaviors, "delegate": \UIDynamicAnimator.delegate, "elapsedTime": \UIDynamicAnimator.elapsedTime, "isRunning": \UIDynamicAnimator.isRunning, "referenceView": \UIDynamicAnimator.referenceView])
    }
}

extension UIDynamicBehavior: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["action": \UIDynamicBehavior.action, "childBehaviors": \UIDynamicBehavior.childBehaviors, "dynamicAnimator": \UIDynamicBehavior.dynamicAnimator])
        if self is UIAttachmentBehavior.Type { description.add(properties: ["anchorPoint": \UIAttachmentBehavior.anchorPoint, "attachedBehaviorType": \UIAttachmentBehavior.attachedBehaviorType, "damping": \UIAttachmentBehavior.damping, "frequency": \UIAttachmentBehavior.frequency, "items": \UIAttachmentBehavior.items, "length": \UIAttachmentBehavior.length]) }
        if self is UICollisionBehavior.Type { description.add(properties: ["boundaryIdentifiers": \UICollisionBehavior.boundaryIdentifiers, "collisionDelegate": \UICollisionBehavior.collisionDelegate, "collisionMode": \UICollisionBehavior.collisionMode, "items": \UICollisionBehavior.items, "translatesReferenceBoundsIntoBoundary": \UICollisionBehavior.translatesReferenceBoundsIntoBoundary]) }
        if self is UIDynamicItemBehavior.Type { description.add(properties: ["allowsRotation": \UIDynamicItemBehavior.allowsRotation, "angularResistance": \UIDynamicItemBehavior.angularResistance, "charge": \UIDynamicItemBehavior.charge, "density": \UIDynamicItemBehavior.density, "elasticity": \UIDynamicItemBehavior.elasticity, "friction": \UIDynamicItemBehavior.friction, "isAnchored": \UIDynamicItemBehavior.isAnchored, "items": \UIDynamicItemBehavior.items, "resistance": \UIDynamicItemBehavior.resistance]) }
        if self is UIFieldBehavior.Type { description.add(properties: ["direction": \UIFieldBehavior.direction, "falloff": \UIFieldBehavior.falloff, "items": \UIFieldBehavior.items, "minimumRadius": \UIFieldBehavior.minimumRadius, "position": \UIFieldBehavior.position, "region": \UIFieldBehavior.region, "strength": \UIFieldBehavior.strength]) }
        if self is UIGravityBehavior.Type { description.add(properties: ["angle": \UIGravityBehavior.angle, "gravityDirection": \UIGravityBehavior.gravityDirection, "items": \UIGravityBehavior.items, "magnitude": \UIGravityBehavior.magnitude]) }
        if self is UIPushBehavior.Type { description.add(properties: ["active": \UIPushBehavior.active, "angle": \UIPushBehavior.angle, "items": \UIPushBehavior.items, "magnitude": \UIPushBehavior.magnitude, "pushDirection": \UIPushBehavior.pushDirection]) }
        if self is UISnapBehavior.Type { description.add(properties: ["damping": \UISnapBehavior.damping, "snapPoint": \UISnapBehavior.snapPoint]) }
    }
}

extension UIDynamicItemGroup: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["center": \UIDynamicItemGroup.center, "transform": \UIDynamicItemGroup.transform])
    }
}

extension UIEvent: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["allTouches": \UIEvent.allTouches, "buttonMask": \UIEvent.buttonMask, "modifierFlags": \UIEvent.modifierFlags, "timestamp": \UIEvent.timestamp, "type": \UIEvent.type])
        if self is UIPressesEvent.Type { description.add(properties: ["allPresses": \UIPressesEvent.allPresses]) }
    }
}

extension UIFindInteraction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["activeFindSession": \UIFindInteraction.activeFindSession, "isFindNavigatorVisible": \UIFindInteraction.isFindNavigatorVisible, "searchText": \UIFindInteraction.searchText])
    }
}

extension UIFindSession: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["highlightedResultIndex": \UIFindSession.highlightedResultIndex, "resultCount": \UIFindSession.resultCount])
    }
}

extension UIFocusUpdateContext: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["focusHeading": \UIFocusUpdateContext.focusHeading, "nextFocusedItem": \UIFocusUpdateContext.nextFocusedItem, "nextFocusedView": \UIFocusUpdateContext.nextFocusedView, "previouslyFocusedItem": \UIFocusUpdateContext.previouslyFocusedItem, "previouslyFocusedView": \UIFocusUpdateContext.previouslyFocusedView])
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

extension UILargeContentViewerInteraction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["view": \UILargeContentViewerInteraction.view])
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

extension UIMotionEffect: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        if self is UIInterpolatingMotionEffect.Type { description.add(properties: ["keyPath": \UIInterpolatingMotionEffect.keyPath, "maximumRelativeValue": \UIInterpolatingMotionEffect.maximumRelativeValue, "minimumRelativeValue": \UIInterpolatingMotionEffect.minimumRelativeValue, "type": \UIInterpolatingMotionEffect.type]) }
        if self is UIMotionEffectGroup.Type { description.add(properties: ["motionEffects": \UIMotionEffectGroup.motionEffects]) }
    }
}

extension UINavigationItem: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["additionalOverflowItems": \UINavigationItem.additionalOverflowItems, "backAction": \UINavigationItem.backAction, "backBarButtonItem": \UINavigationItem.backBarButtonItem, "backButtonDisplayMode": \UINavigationItem.backButtonDisplayMode, "backButtonTitle": \UINavigationItem.backButtonTitle, "centerItemGroups": \UINavigationItem.centerItemGroups, "compactAppearance": \UINavigationItem.compactAppearance, "compactScrollEdgeAppearance": \UINavigationItem.compactScrollEdgeAppearance, "documentProperties": \UINavigationItem.documentProperties, "hidesBackButton": \UINavigationItem.hidesBackButton, "hidesSearchBarWhenScrolling": \UINavigationItem.hidesSearchBarWhenScrolling, "largeTitle": \UINavigationItem.largeTitle, "largeTitleDisplayMode": \UINavigationItem.largeTitleDisplayMode, "leadingItemGroups": \UINavigationItem.leadingItemGroups, "leftBarButtonItem": \UINavigationItem.leftBarButtonItem, "leftBarButtonItems": \UINavigationItem.leftBarButtonItems, "leftItemsSupplementBackButton": \UINavigationItem.leftItemsSupplementBackButton, "overflowPresentationSource": \UINavigationItem.overflowPresentationSource, "pinnedTrailingGroup": \UINavigationItem.pinnedTrailingGroup, "preferredSearchBarPlacement": \UINavigationItem.preferredSearchBarPlacement, "prompt": \UINavigationItem.prompt, "renameDelegate": \UINavigationItem.renameDelegate, "rightBarButtonItem": \UINavigationItem.rightBarButtonItem, "rightBarButtonItems": \UINavigationItem.rightBarButtonItems, "scrollEdgeAppearance": \UINavigationItem.scrollEdgeAppearance, "searchBarPlacement": \UINavigationItem.searchBarPlacement, "searchController": \UINavigationItem.searchController, "standardAppearance": \UINavigationItem.standardAppearance, "subtitle": \UINavigationItem.subtitle, "title": \UINavigationItem.title, "titleMenuProvider": \UINavigationItem.titleMenuProvider, "titleView": \UINavigationItem.titleView, "trailingItemGroups": \UINavigationItem.trailingItemGroups])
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
        if self is UIPopoverPresentationController.Type { description.add(properties: ["adaptiveSheetPresentationController": \UIPopoverPresentationController.adaptiveSheetPresentationController, "arrowDirection": \UIPopoverPresentationController.arrowDirection, "backgroundColor": \UIPopoverPresentationController.backgroundColor, "barButtonItem": \UIPopoverPresentationController.barButtonItem, "canOverlapSourceViewRect": \UIPopoverPresentationController.canOverlapSourceViewRect, "passthroughViews": \UIPopoverPresentationController.passthroughViews, "permittedArrowDirections": \UIPopoverPresentationController.permittedArrowDirections, "popoverLayoutMargins": \UIPopoverPresentationController.popoverLayoutMargins, "sourceItem": \UIPopoverPresentationController.sourceItem, "sourceRect": \UIPopoverPresentationController.sourceRect, "sourceView": \UIPopoverPresentationController.sourceView]) }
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
        description.add(properties: ["accessibilityActivationPoint": \UIResponder.accessibilityActivationPoint, "accessibilityCustomActions": \UIResponder.accessibilityCustomActions, "accessibilityElements": \UIResponder.accessibilityElements, "accessibilityElementsHidden": \UIResponder.accessibilityElementsHidden, "accessibilityFrame": \UIResponder.accessibilityFrame, "accessibilityHint": \UIResponder.accessibilityHint, "accessibilityIdentifier": \UIResponder.accessibilityIdentifier, "accessibilityLabel": \UIResponder.accessibilityLabel, "accessibilityTraits": \UIResponder.accessibilityTraits, "accessibilityValue": \UIResponder.accessibilityValue, "accessibilityViewIsModal": \UIResponder.accessibilityViewIsModal, "canBecomeFirstResponder": \UIResponder.canBecomeFirstResponder, "canResignFirstResponder": \UIResponder.canResignFirstResponder, "editingInteractionConfiguration": \UIResponder.editingInteractionConfiguration, "inputAccessoryView": \UIResponder.inputAccessoryView, "inputAccessoryViewController": \UIResponder.inputAccessoryViewController, "inputView": \UIResponder.inputView, "inputViewController": \UIResponder.inputViewController, "isAccessibilityElement": \UIResponder.isAccessibilityElement, "isFirstResponder": \UIResponder.isFirstResponder, "keyCommands": \UIResponder.keyCommands, "next": \UIResponder.next, "preferredFocusEnvironments": \UIResponder.preferredFocusEnvironments, "restorationIdentifier": \UIResponder.restorationIdentifier, "shouldGroupAccessibilityChildren": \UIResponder.shouldGroupAccessibilityChildren, "textInputContextIdentifier": \UIResponder.textInputContextIdentifier, "textInputMode": \UIResponder.textInputMode, "undoManager": \UIResponder.undoManager, "userActivity": \UIResponder.userActivity])
        if self is UIAccessibilityElement.Type { description.add(properties: ["accessibilityContainer": \UIAccessibilityElement.accessibilityContainer, "accessibilityFrameInContainerSpace": \UIAccessibilityElement.accessibilityFrameInContainerSpace]) }
        if self is UIView.Type { description.add(properties: ["accessibilityIgnoresInvertColors": \UIView.accessibilityIgnoresInvertColors, "alignmentRectInsets": \UIView.alignmentRectInsets, "alpha": \UIView.alpha, "anchorPoint": \UIView.anchorPoint, "autoresizesSubviews": \UIView.autoresizesSubviews, "autoresizingMask": \UIView.autoresizingMask, "backgroundColor": \UIView.backgroundColor, "bottomAnchor": \UIView.bottomAnchor, "bounds": \UIView.bounds, "canBecomeFocused": \UIView.canBecomeFocused, "center": \UIView.center, "centerXAnchor": \UIView.centerXAnchor, "centerYAnchor": \UIView.centerYAnchor, "clearsContextBeforeDrawing": \UIView.clearsContextBeforeDrawing, "clipsToBounds": \UIView.clipsToBounds, "collisionBoundingPath": \UIView.collisionBoundingPath, "collisionBoundsType": \UIView.collisionBoundsType, "constraints": \UIView.constraints, "contentMode": \UIView.contentMode, "contentScaleFactor": \UIView.contentScaleFactor, "directionalLayoutMargins": \UIView.directionalLayoutMargins, "effectiveUserInterfaceLayoutDirection": \UIView.effectiveUserInterfaceLayoutDirection, "firstBaselineAnchor": \UIView.firstBaselineAnchor, "focusEffect": \UIView.focusEffect, "focusGroupIdentifier": \UIView.focusGroupIdentifier, "forFirstBaselineLayout": \UIView.forFirstBaselineLayout, "forLastBaselineLayout": \UIView.forLastBaselineLayout, "frame": \UIView.frame, "gestureRecognizers": \UIView.gestureRecognizers, "hasAmbiguousLayout": \UIView.hasAmbiguousLayout, "heightAnchor": \UIView.heightAnchor, "holdsSecret": \UIView.holdsSecret, "insetsLayoutMarginsFromSafeArea": \UIView.insetsLayoutMarginsFromSafeArea, "interactions": \UIView.interactions, "intrinsicContentSize": \UIView.intrinsicContentSize, "isExclusiveTouch": \UIView.isExclusiveTouch, "isFocused": \UIView.isFocused, "isHidden": \UIView.isHidden, "isMultipleTouchEnabled": \UIView.isMultipleTouchEnabled, "isOpaque": \UIView.isOpaque, "isUserInteractionEnabled": \UIView.isUserInteractionEnabled, "keyboardLayoutGuide": \UIView.keyboardLayoutGuide, "largeContentImage": \UIView.largeContentImage, "largeContentImageInsets": \UIView.largeContentImageInsets, "largeContentTitle": \UIView.largeContentTitle, "lastBaselineAnchor": \UIView.lastBaselineAnchor, "layer": \UIView.layer, "layoutGuides": \UIView.layoutGuides, "layoutMargins": \UIView.layoutMargins, "layoutMarginsGuide": \UIView.layoutMarginsGuide, "leadingAnchor": \UIView.leadingAnchor, "leftAnchor": \UIView.leftAnchor, "mask": \UIView.mask, "maximumContentSizeCategory": \UIView.maximumContentSizeCategory, "minimumContentSizeCategory": \UIView.minimumContentSizeCategory, "motionEffects": \UIView.motionEffects, "overrideUserInterfaceStyle": \UIView.overrideUserInterfaceStyle, "preservesSuperviewLayoutMargins": \UIView.preservesSuperviewLayoutMargins, "readableContentGuide": \UIView.readableContentGuide, "recursiveDescription": \UIView.recursiveDescription, "rightAnchor": \UIView.rightAnchor, "safeAreaInsets": \UIView.safeAreaInsets, "safeAreaLayoutGuide": \UIView.safeAreaLayoutGuide, "scalesLargeContentImage": \UIView.scalesLargeContentImage, "semanticContentAttribute": \UIView.semanticContentAttribute, "showsLargeContentViewer": \UIView.showsLargeContentViewer, "subviews": \UIView.subviews, "superview": \UIView.superview, "tag": \UIView.tag, "tintAdjustmentMode": \UIView.tintAdjustmentMode, "tintColor": \UIView.tintColor, "topAnchor": \UIView.topAnchor, "trailingAnchor": \UIView.trailingAnchor, "traitCollection": \UIView.traitCollection, "traitOverrides": \UIView.traitOverrides, "transform": \UIView.transform, "transform3D": \UIView.transform3D, "translatesAutoresizingMaskIntoConstraints": \UIView.translatesAutoresizingMaskIntoConstraints, "widthAnchor": \UIView.widthAnchor, "window": \UIView.window]) }
        if self is UIActivityIndicatorView.Type { description.add(properties: ["color": \UIActivityIndicatorView.color, "hidesWhenStopped": \UIActivityIndicatorView.hidesWhenStopped, "isAnimating": \UIActivityIndicatorView.isAnimating, "style": \UIActivityIndicatorView.style]) }
        if self is UICollectionReusableView.Type { description.add(properties: ["reuseIdentifier": \UICollectionReusableView.reuseIdentifier]) }
        if self is UICollectionViewCell.Type { description.add(properties: ["automaticallyUpdatesBackgroundConfiguration": \UICollectionViewCell.automaticallyUpdatesBackgroundConfiguration, "automaticallyUpdatesContentConfiguration": \UICollectionViewCell.automaticallyUpdatesContentConfiguration, "backgroundConfiguration": \UICollectionViewCell.backgroundConfiguration, "backgroundView": \UICollectionViewCell.backgroundView, "configurationState": \UICollectionViewCell.configurationState, "configurationUpdateHandler": \UICollectionViewCell.configurationUpdateHandler, "contentConfiguration": \UICollectionViewCell.contentConfiguration, "contentView": \UICollectionViewCell.contentView, "isHighlighted": \UICollectionViewCell.isHighlighted, "isSelected": \UICollectionViewCell.isSelected, "selectedBackgroundView": \UICollectionViewCell.selectedBackgroundView]) }
        if self is UICollectionViewListCell.Type { description.add(properties: ["accessories": \UICollectionViewListCell.accessories, "indentationLevel": \UICollectionViewListCell.indentationLevel, "indentationWidth": \UICollectionViewListCell.indentationWidth, "indentsAccessories": \UICollectionViewListCell.indentsAccessories, "leadingSwipeActionsConfiguration": \UICollectionViewListCell.leadingSwipeActionsConfiguration, "separatorLayoutGuide": \UICollectionViewListCell.separatorLayoutGuide, "trailingSwipeActionsConfiguration": \UICollectionViewListCell.trailingSwipeActionsConfiguration]) }
        if self is UIContentUnavailableView.Type { description.add(properties: ["configuration": \UIContentUnavailableView.configuration]) }
        if self is UIControl.Type { description.add(properties: ["allControlEvents": \UIControl.allControlEvents, "allTargets": \UIControl.allTargets, "contentHorizontalAlignment": \UIControl.contentHorizontalAlignment, "contentVerticalAlignment": \UIControl.contentVerticalAlignment, "contextMenuInteraction": \UIControl.contextMenuInteraction, "effectiveContentHorizontalAlignment": \UIControl.effectiveContentHorizontalAlignment, "isContextMenuInteractionEnabled": \UIControl.isContextMenuInteractionEnabled, "isEnabled": \UIControl.isEnabled, "isHighlighted": \UIControl.isHighlighted, "isSelected": \UIControl.isSelected, "isSymbolAnimationEnabled": \UIControl.isSymbolAnimationEnabled, "isTouchInside": \UIControl.isTouchInside, "isTracking": \UIControl.isTracking, "showsMenuAsPrimaryAction": \UIControl.showsMenuAsPrimaryAction, "state": \UIControl.state, "toolTip": \UIControl.toolTip, "toolTipInteraction": \UIControl.toolTipInteraction]) }
        if self is UIButton.Type { description.add(properties: ["adjustsImageWhenDisabled": \UIButton.adjustsImageWhenDisabled, "adjustsImageWhenHighlighted": \UIButton.adjustsImageWhenHighlighted, "automaticallyUpdatesConfiguration": \UIButton.automaticallyUpdatesConfiguration, "behavioralStyle": \UIButton.behavioralStyle, "buttonType": \UIButton.buttonType, "changesSelectionAsPrimaryAction": \UIButton.changesSelectionAsPrimaryAction, "configuration": \UIButton.configuration, "configurationUpdateHandler": \UIButton.configurationUpdateHandler, "contentEdgeInsets": \UIButton.contentEdgeInsets, "currentAttributedTitle": \UIButton.currentAttributedTitle, "currentBackgroundImage": \UIButton.currentBackgroundImage, "currentImage": \UIButton.currentImage, "currentPreferredSymbolConfiguration": \UIButton.currentPreferredSymbolConfiguration, "currentTitle": \UIButton.currentTitle, "currentTitleColor": \UIButton.currentTitleColor, "currentTitleShadowColor": \UIButton.currentTitleShadowColor, "imageEdgeInsets": \UIButton.imageEdgeInsets, "imageView": \UIButton.imageView, "isHeld": \UIButton.isHeld, "isHovered": \UIButton.isHovered, "isPointerInteractionEnabled": \UIButton.isPointerInteractionEnabled, "menu": \UIButton.menu, "pointerStyleProvider": \UIButton.pointerStyleProvider, "preferredBehavioralStyle": \UIButton.preferredBehavioralStyle, "preferredMenuElementOrder": \UIButton.preferredMenuElementOrder, "role": \UIButton.role, "subtitleLabel": \UIButton.subtitleLabel, "titleEdgeInsets": \UIButton.titleEdgeInsets, "titleLabel": \UIButton.titleLabel]) }
        if self is UIColorWell.Type { description.add(properties: ["selectedColor": \UIColorWell.selectedColor, "supportsAlpha": \UIColorWell.supportsAlpha, "title": \UIColorWell.title]) }
        if self is UIDatePicker.Type { description.add(properties: ["calendar": \UIDatePicker.calendar, "countDownDuration": \UIDatePicker.countDownDuration, "date": \UIDatePicker.date, "datePickerMode": \UIDatePicker.datePickerMode, "datePickerStyle": \UIDatePicker.datePickerStyle, "locale": \UIDatePicker.locale, "maximumDate": \UIDatePicker.maximumDate, "minimumDate": \UIDatePicker.minimumDate, "minuteInterval": \UIDatePicker.minuteInterval, "preferredDatePickerStyle": \UIDatePicker.preferredDatePickerStyle, "roundsToMinuteInterval": \UIDatePicker.roundsToMinuteInterval, "timeZone": \UIDatePicker.timeZone]) }
        if self is UIPageControl.Type { description.add(properties: ["allowsContinuousInteraction": \UIPageControl.allowsContinuousInteraction, "backgroundStyle": \UIPageControl.backgroundStyle, "currentPage": \UIPageControl.currentPage, "currentPageIndicatorTintColor": \UIPageControl.currentPageIndicatorTintColor, "direction": \UIPageControl.direction, "hidesForSinglePage": \UIPageControl.hidesForSinglePage, "interactionState": \UIPageControl.interactionState, "numberOfPages": \UIPageControl.numberOfPages, "pageIndicatorTintColor": \UIPageControl.pageIndicatorTintColor, "preferredCurrentPageIndicatorImage": \UIPageControl.preferredCurrentPageIndicatorImage, "preferredIndicatorImage": \UIPageControl.preferredIndicatorImage]) }
        if self is UIRefreshControl.Type { description.add(properties: ["attributedTitle": \UIRefreshControl.attributedTitle, "isRefreshing": \UIRefreshControl.isRefreshing]) }
        if self is UISegmentedControl.Type { description.add(properties: ["apportionsSegmentWidthsByContent": \UISegmentedControl.apportionsSegmentWidthsByContent, "isMomentary": \UISegmentedControl.isMomentary, "numberOfSegments": \UISegmentedControl.numberOfSegments, "selectedSegmentIndex": \UISegmentedControl.selectedSegmentIndex, "selectedSegmentTintColor": \UISegmentedControl.selectedSegmentTintColor]) }
        if self is UISlider.Type { description.add(properties: ["behavioralStyle": \UISlider.behavioralStyle, "currentMaximumTrackImage": \UISlider.currentMaximumTrackImage, "currentMinimumTrackImage": \UISlider.currentMinimumTrackImage, "currentThumbImage": \UISlider.currentThumbImage, "isContinuous": \UISlider.isContinuous, "maximumTrackTintColor": \UISlider.maximumTrackTintColor, "maximumValue": \UISlider.maximumValue, "maximumValueImage": \UISlider.maximumValueImage, "minimumTrackTintColor": \UISlider.minimumTrackTintColor, "minimumValue": \UISlider.minimumValue, "minimumValueImage": \UISlider.minimumValueImage, "preferredBehavioralStyle": \UISlider.preferredBehavioralStyle, "thumbTintColor": \UISlider.thumbTintColor, "value": \UISlider.value]) }
        if self is UIStepper.Type { description.add(properties: ["autorepeat": \UIStepper.autorepeat, "isContinuous": \UIStepper.isContinuous, "maximumValue": \UIStepper.maximumValue, "minimumValue": \UIStepper.minimumValue, "stepValue": \UIStepper.stepValue, "value": \UIStepper.value, "wraps": \UIStepper.wraps]) }
        if self is UISwitch.Type { description.add(properties: ["isOn": \UISwitch.isOn, "offImage": \UISwitch.offImage, "onImage": \UISwitch.onImage, "onTintColor": \UISwitch.onTintColor, "preferredStyle": \UISwitch.preferredStyle, "style": \UISwitch.style, "thumbTintColor": \UISwitch.thumbTintColor, "title": \UISwitch.title]) }
        if self is UITextField.Type { description.add(properties: ["adjustsFontForContentSizeCategory": \UITextField.adjustsFontForContentSizeCategory, "adjustsFontSizeToFitWidth": \UITextField.adjustsFontSizeToFitWidth, "allowsEditingTextAttributes": \UITextField.allowsEditingTextAttributes, "attributedPlaceholder": \UITextField.attributedPlaceholder, "attributedText": \UITextField.attributedText, "autocapitalizationType": \UITextField.autocapitalizationType, "autocorrectionType": \UITextField.autocorrectionType, "background": \UITextField.background, "beginningOfDocument": \UITextField.beginningOfDocument, "borderStyle": \UITextField.borderStyle, "clearButtonMode": \UITextField.clearButtonMode, "clearsOnBeginEditing": \UITextField.clearsOnBeginEditing, "clearsOnInsertion": \UITextField.clearsOnInsertion, "defaultTextAttributes": \UITextField.defaultTextAttributes, "delegate": \UITextField.delegate, "disabledBackground": \UITextField.disabledBackground, "enablesReturnKeyAutomatically": \UITextField.enablesReturnKeyAutomatically, "endOfDocument": \UITextField.endOfDocument, "font": \UITextField.font, "hasText": \UITextField.hasText, "inputAssistantItem": \UITextField.inputAssistantItem, "isEditing": \UITextField.isEditing, "isSecureTextEntry": \UITextField.isSecureTextEntry, "keyboardAppearance": \UITextField.keyboardAppearance, "keyboardType": \UITextField.keyboardType, "leftView": \UITextField.leftView, "leftViewMode": \UITextField.leftViewMode, "markedTextRange": \UITextField.markedTextRange, "minimumFontSize": \UITextField.minimumFontSize, "placeholder": \UITextField.placeholder, "returnKeyType": \UITextField.returnKeyType, "rightView": \UITextField.rightView, "rightViewMode": \UITextField.rightViewMode, "selectedTextRange": \UITextField.selectedTextRange, "spellCheckingType": \UITextField.spellCheckingType, "text": \UITextField.text, "textAlignment": \UITextField.textAlignment, "textColor": \UITextField.textColor, "textContentType": \UITextField.textContentType, "typingAttributes": \UITextField.typingAttributes]) }
        if self is UISearchTextField.Type { description.add(properties: ["allowsDeletingTokens": \UISearchTextField.allowsDeletingTokens, "textualRange": \UISearchTextField.textualRange, "tokenBackgroundColor": \UISearchTextField.tokenBackgroundColor, "tokens": \UISearchTextField.tokens]) }
        if self is UIImageView.Type { description.add(properties: ["animationDuration": \UIImageView.animationDuration, "animationImages": \UIImageView.animationImages, "animationRepeatCount": \UIImageView.animationRepeatCount, "highlightedAnimationImages": \UIImageView.highlightedAnimationImages, "highlightedImage": \UIImageView.highlightedImage, "image": \UIImageView.image, "isAnimating": \UIImageView.isAnimating, "isHighlighted": \UIImageView.isHighlighted, "preferredSymbolConfiguration": \UIImageView.preferredSymbolConfiguration]) }
        if self is UIInputView.Type { description.add(properties: ["allowsSelfSizing": \UIInputView.allowsSelfSizing, "inputViewStyle": \UIInputView.inputViewStyle]) }
        if self is UILabel.Type { description.add(properties: ["adjustsFontForContentSizeCategory": \UILabel.adjustsFontForContentSizeCategory, "adjustsFontSizeToFitWidth": \UILabel.adjustsFontSizeToFitWidth, "allowsDefaultTighteningForTruncation": \UILabel.allowsDefaultTighteningForTruncation, "attributedText": \UILabel.attributedText, "baselineAdjustment": \UILabel.baselineAdjustment, "font": \UILabel.font, "highlightedTextColor": \UILabel.highlightedTextColor, "isEnabled": \UILabel.isEnabled, "isHighlighted": \UILabel.isHighlighted, "lineBreakMode": \UILabel.lineBreakMode, "lineBreakStrategy": \UILabel.lineBreakStrategy, "minimumScaleFactor": \UILabel.minimumScaleFactor, "numberOfLines": \UILabel.numberOfLines, "preferredMaxLayoutWidth": \UILabel.preferredMaxLayoutWidth, "shadowColor": \UILabel.shadowColor, "shadowOffset": \UILabel.shadowOffset, "showsExpansionTextWhenTruncated": \UILabel.showsExpansionTextWhenTruncated, "text": \UILabel.text, "textAlignment": \UILabel.textAlignment, "textColor": \UILabel.textColor]) }
        if self is UIListContentView.Type { description.add(properties: ["configuration": \UIListContentView.configuration, "imageLayoutGuide": \UIListContentView.imageLayoutGuide, "secondaryTextLayoutGuide": \UIListContentView.secondaryTextLayoutGuide, "textLayoutGuide": \UIListContentView.textLayoutGuide]) }
        if self is UINavigationBar.Type { description.add(properties: ["backIndicatorImage": \UINavigationBar.backIndicatorImage, "backIndicatorTransitionMaskImage": \UINavigationBar.backIndicatorTransitionMaskImage, "backItem": \UINavigationBar.backItem, "barPosition": \UINavigationBar.barPosition, "barStyle": \UINavigationBar.barStyle, "barTintColor": \UINavigationBar.barTintColor, "behavioralStyle": \UINavigationBar.behavioralStyle, "compactAppearance": \UINavigationBar.compactAppearance, "compactScrollEdgeAppearance": \UINavigationBar.compactScrollEdgeAppearance, "delegate": \UINavigationBar.delegate, "isTranslucent": \UINavigationBar.isTranslucent, "items": \UINavigationBar.items, "largeTitleTextAttributes": \UINavigationBar.largeTitleTextAttributes, "preferredBehavioralStyle": \UINavigationBar.preferredBehavioralStyle, "prefersLargeTitles": \UINavigationBar.prefersLargeTitles, "scrollEdgeAppearance": \UINavigationBar.scrollEdgeAppearance, "shadowImage": \UINavigationBar.shadowImage, "standardAppearance": \UINavigationBar.standardAppearance, "titleTextAttributes": \UINavigationBar.titleTextAttributes, "topItem": \UINavigationBar.topItem]) }
        if self is UIPickerView.Type { description.add(properties: ["dataSource": \UIPickerView.dataSource, "delegate": \UIPickerView.delegate, "numberOfComponents": \UIPickerView.numberOfComponents, "showsSelectionIndicator": \UIPickerView.showsSelectionIndicator]) }
        if self is UIProgressView.Type { description.add(properties: ["observedProgress": \UIProgressView.observedProgress, "progress": \UIProgressView.progress, "progressImage": \UIProgressView.progressImage, "progressTintColor": \UIProgressView.progressTintColor, "progressViewStyle": \UIProgressView.progressViewStyle, "trackImage": \UIProgressView.trackImage, "trackTintColor": \UIProgressView.trackTintColor]) }
        if self is UIScrollView.Type { description.add(properties: ["adjustedContentInset": \UIScrollView.adjustedContentInset, "allowsKeyboardScrolling": \UIScrollView.allowsKeyboardScrolling, "alwaysBounceHorizontal": \UIScrollView.alwaysBounceHorizontal, "alwaysBounceVertical": \UIScrollView.alwaysBounceVertical, "automaticallyAdjustsScrollIndicatorInsets": \UIScrollView.automaticallyAdjustsScrollIndicatorInsets, "bounces": \UIScrollView.bounces, "bouncesHorizontally": \UIScrollView.bouncesHorizontally, "bouncesVertically": \UIScrollView.bouncesVertically, "bouncesZoom": \UIScrollView.bouncesZoom, "canCancelContentTouches": \UIScrollView.canCancelContentTouches, "contentAlignmentPoint": \UIScrollView.contentAlignmentPoint, "contentInset": \UIScrollView.contentInset, "contentInsetAdjustmentBehavior": \UIScrollView.contentInsetAdjustmentBehavior, "contentLayoutGuide": \UIScrollView.contentLayoutGuide, "contentOffset": \UIScrollView.contentOffset, "contentSize": \UIScrollView.contentSize, "decelerationRate": \UIScrollView.decelerationRate, "delaysContentTouches": \UIScrollView.delaysContentTouches, "delegate": \UIScrollView.delegate, "frameLayoutGuide": \UIScrollView.frameLayoutGuide, "horizontalScrollIndicatorInsets": \UIScrollView.horizontalScrollIndicatorInsets, "indexDisplayMode": \UIScrollView.indexDisplayMode, "indicatorStyle": \UIScrollView.indicatorStyle, "isDecelerating": \UIScrollView.isDecelerating, "isDirectionalLockEnabled": \UIScrollView.isDirectionalLockEnabled, "isDragging": \UIScrollView.isDragging, "isPagingEnabled": \UIScrollView.isPagingEnabled, "isScrollAnimating": \UIScrollView.isScrollAnimating, "isScrollEnabled": \UIScrollView.isScrollEnabled, "isTracking": \UIScrollView.isTracking, "isZoomAnimating": \UIScrollView.isZoomAnimating, "isZoomBouncing": \UIScrollView.isZoomBouncing, "isZooming": \UIScrollView.isZooming, "keyboardDismissMode": \UIScrollView.keyboardDismissMode, "maximumZoomScale": \UIScrollView.maximumZoomScale, "minimumZoomScale": \UIScrollView.minimumZoomScale, "panGestureRecognizer": \UIScrollView.panGestureRecognizer, "pinchGestureRecognizer": \UIScrollView.pinchGestureRecognizer, "refreshControl": \UIScrollView.refreshControl, "scrollIndicatorInsets": \UIScrollView.scrollIndicatorInsets, "scrollsToTop": \UIScrollView.scrollsToTop, "showsHorizontalScrollIndicator": \UIScrollView.showsHorizontalScrollIndicator, "showsVerticalScrollIndicator": \UIScrollView.showsVerticalScrollIndicator, "transfersHorizontalScrollingToParent": \UIScrollView.transfersHorizontalScrollingToParent, "transfersVerticalScrollingToParent": \UIScrollView.transfersVerticalScrollingToParent, "verticalScrollIndicatorInsets": \UIScrollView.verticalScrollIndicatorInsets, "zoomScale": \UIScrollView.zoomScale]) }
        if self is UICollectionView.Type { description.add(properties: ["allowsFocus": \UICollectionView.allowsFocus, "allowsFocusDuringEditing": \UICollectionView.allowsFocusDuringEditing, "allowsMultipleSelection": \UICollectionView.allowsMultipleSelection, "allowsMultipleSelectionDuringEditing": \UICollectionView.allowsMultipleSelectionDuringEditing, "allowsSelection": \UICollectionView.allowsSelection, "allowsSelectionDuringEditing": \UICollectionView.allowsSelectionDuringEditing, "backgroundView": \UICollectionView.backgroundView, "collectionViewLayout": \UICollectionView.collectionViewLayout, "dataSource": \UICollectionView.dataSource, "dragDelegate": \UICollectionView.dragDelegate, "dragInteractionEnabled": \UICollectionView.dragInteractionEnabled, "dropDelegate": \UICollectionView.dropDelegate, "hasActiveDrag": \UICollectionView.hasActiveDrag, "hasActiveDrop": \UICollectionView.hasActiveDrop, "hasUncommittedUpdates": \UICollectionView.hasUncommittedUpdates, "indexPathsForSelectedItems": \UICollectionView.indexPathsForSelectedItems, "indexPathsForVisibleItems": \UICollectionView.indexPathsForVisibleItems, "isEditing": \UICollectionView.isEditing, "isPrefetchingEnabled": \UICollectionView.isPrefetchingEnabled, "numberOfSections": \UICollectionView.numberOfSections, "prefetchDataSource": \UICollectionView.prefetchDataSource, "selectionFollowsFocus": \UICollectionView.selectionFollowsFocus, "selfSizingInvalidation": \UICollectionView.selfSizingInvalidation, "visibleCells": \UICollectionView.visibleCells]) }
        if self is UITableView.Type { description.add(properties: ["allowsFocus": \UITableView.allowsFocus, "allowsFocusDuringEditing": \UITableView.allowsFocusDuringEditing, "allowsMultipleSelection": \UITableView.allowsMultipleSelection, "allowsMultipleSelectionDuringEditing": \UITableView.allowsMultipleSelectionDuringEditing, "allowsSelection": \UITableView.allowsSelection, "allowsSelectionDuringEditing": \UITableView.allowsSelectionDuringEditing, "backgroundView": \UITableView.backgroundView, "cellLayoutMarginsFollowReadableWidth": \UITableView.cellLayoutMarginsFollowReadableWidth, "dataSource": \UITableView.dataSource, "dragDelegate": \UITableView.dragDelegate, "dragInteractionEnabled": \UITableView.dragInteractionEnabled, "dropDelegate": \UITableView.dropDelegate, "estimatedRowHeight": \UITableView.estimatedRowHeight, "estimatedSectionFooterHeight": \UITableView.estimatedSectionFooterHeight, "estimatedSectionHeaderHeight": \UITableView.estimatedSectionHeaderHeight, "hasActiveDrag": \UITableView.hasActiveDrag, "hasActiveDrop": \UITableView.hasActiveDrop, "hasUncommittedUpdates": \UITableView.hasUncommittedUpdates, "indexPathForSelectedRow": \UITableView.indexPathForSelectedRow, "indexPathsForSelectedRows": \UITableView.indexPathsForSelectedRows, "indexPathsForVisibleRows": \UITableView.indexPathsForVisibleRows, "insetsContentViewsToSafeArea": \UITableView.insetsContentViewsToSafeArea, "isEditing": \UITableView.isEditing, "isPrefetchingEnabled": \UITableView.isPrefetchingEnabled, "numberOfSections": \UITableView.numberOfSections, "prefetchDataSource": \UITableView.prefetchDataSource, "rowHeight": \UITableView.rowHeight, "sectionFooterHeight": \UITableView.sectionFooterHeight, "sectionHeaderHeight": \UITableView.sectionHeaderHeight, "sectionHeaderTopPadding": \UITableView.sectionHeaderTopPadding, "sectionIndexBackgroundColor": \UITableView.sectionIndexBackgroundColor, "sectionIndexColor": \UITableView.sectionIndexColor, "sectionIndexMinimumDisplayRowCount": \UITableView.sectionIndexMinimumDisplayRowCount, "sectionIndexTrackingBackgroundColor": \UITableView.sectionIndexTrackingBackgroundColor, "selectionFollowsFocus": \UITableView.selectionFollowsFocus, "selfSizingInvalidation": \UITableView.selfSizingInvalidation, "separatorColor": \UITableView.separatorColor, "separatorInset": \UITableView.separatorInset, "separatorInsetReference": \UITableView.separatorInsetReference, "separatorStyle": \UITableView.separatorStyle, "style": \UITableView.style, "tableFooterView": \UITableView.tableFooterView, "tableHeaderView": \UITableView.tableHeaderView, "visibleCells": \UITableView.visibleCells]) }
        if self is UITextView.Type { description.add(properties: ["adjustsFontForContentSizeCategory": \UITextView.adjustsFontForContentSizeCategory, "allowsEditingTextAttributes": \UITextView.allowsEditingTextAttributes, "attributedText": \UITextView.attributedText, "autocapitalizationType": \UITextView.autocapitalizationType, "autocorrectionType": \UITextView.autocorrectionType, "beginningOfDocument": \UITextView.beginningOfDocument, "clearsOnInsertion": \UITextView.clearsOnInsertion, "dataDetectorTypes": \UITextView.dataDetectorTypes, "enablesReturnKeyAutomatically": \UITextView.enablesReturnKeyAutomatically, "endOfDocument": \UITextView.endOfDocument, "findInteraction": \UITextView.findInteraction, "font": \UITextView.font, "hasText": \UITextView.hasText, "inputAssistantItem": \UITextView.inputAssistantItem, "isEditable": \UITextView.isEditable, "isFindInteractionEnabled": \UITextView.isFindInteractionEnabled, "isSecureTextEntry": \UITextView.isSecureTextEntry, "isSelectable": \UITextView.isSelectable, "keyboardAppearance": \UITextView.keyboardAppearance, "keyboardType": \UITextView.keyboardType, "layoutManager": \UITextView.layoutManager, "linkTextAttributes": \UITextView.linkTextAttributes, "markedTextRange": \UITextView.markedTextRange, "returnKeyType": \UITextView.returnKeyType, "selectedRange": \UITextView.selectedRange, "selectedRanges": \UITextView.selectedRanges, "selectedTextRange": \UITextView.selectedTextRange, "spellCheckingType": \UITextView.spellCheckingType, "text": \UITextView.text, "textAlignment": \UITextView.textAlignment, "textColor": \UITextView.textColor, "textContainer": \UITextView.textContainer, "textContainerInset": \UITextView.textContainerInset, "textContentType": \UITextView.textContentType, "textHighlightAttributes": \UITextView.textHighlightAttributes, "textLayoutManager": \UITextView.textLayoutManager, "textStorage": \UITextView.textStorage, "typingAttributes": \UITextView.typingAttributes, "usesStandardTextScaling": \UITextView.usesStandardTextScaling]) }
        if self is UISearchBar.Type { description.add(properties: ["autocapitalizationType": \UISearchBar.autocapitalizationType, "autocorrectionType": \UISearchBar.autocorrectionType, "backgroundImage": \UISearchBar.backgroundImage, "barPosition": \UISearchBar.barPosition, "barStyle": \UISearchBar.barStyle, "barTintColor": \UISearchBar.barTintColor, "delegate": \UISearchBar.delegate, "enablesReturnKeyAutomatically": \UISearchBar.enablesReturnKeyAutomatically, "isEnabled": \UISearchBar.isEnabled, "isSearchResultsButtonSelected": \UISearchBar.isSearchResultsButtonSelected, "isSecureTextEntry": \UISearchBar.isSecureTextEntry, "isTranslucent": \UISearchBar.isTranslucent, "keyboardAppearance": \UISearchBar.keyboardAppearance, "keyboardType": \UISearchBar.keyboardType, "placeholder": \UISearchBar.placeholder, "prompt": \UISearchBar.prompt, "returnKeyType": \UISearchBar.returnKeyType, "scopeButtonTitles": \UISearchBar.scopeButtonTitles, "searchBarStyle": \UISearchBar.searchBarStyle, "searchTextField": \UISearchBar.searchTextField, "selectedScopeButtonIndex": \UISearchBar.selectedScopeButtonIndex, "showsBookmarkButton": \UISearchBar.showsBookmarkButton, "showsCancelButton": \UISearchBar.showsCancelButton, "showsScopeBar": \UISearchBar.showsScopeBar, "showsSearchResultsButton": \UISearchBar.showsSearchResultsButton, "spellCheckingType": \UISearchBar.spellCheckingType, "text": \UISearchBar.text, "textContentType": \UISearchBar.textContentType]) }
        if self is UIStackView.Type { description.add(properties: ["alignment": \UIStackView.alignment, "arrangedSubviews": \UIStackView.arrangedSubviews, "axis": \UIStackView.axis, "distribution": \UIStackView.distribution, "isBaselineRelativeArrangement": \UIStackView.isBaselineRelativeArrangement, "isLayoutMarginsRelativeArrangement": \UIStackView.isLayoutMarginsRelativeArrangement, "spacing": \UIStackView.spacing]) }
        if self is UITabBar.Type { description.add(properties: ["backgroundImage": \UITabBar.backgroundImage, "barStyle": \UITabBar.barStyle, "barTintColor": \UITabBar.barTintColor, "delegate": \UITabBar.delegate, "isTranslucent": \UITabBar.isTranslucent, "itemPositioning": \UITabBar.itemPositioning, "itemSpacing": \UITabBar.itemSpacing, "itemWidth": \UITabBar.itemWidth, "items": \UITabBar.items, "scrollEdgeAppearance": \UITabBar.scrollEdgeAppearance, "selectedItem": \UITabBar.selectedItem, "selectionIndicatorImage": \UITabBar.selectionIndicatorImage, "shadowImage": \UITabBar.shadowImage, "standardAppearance": \UITabBar.standardAppearance, "unselectedItemTintColor": \UITabBar.unselectedItemTintColor]) }
        if self is UITableViewCell.Type { description.add(properties: ["accessoryType": \UITableViewCell.accessoryType, "accessoryView": \UITableViewCell.accessoryView, "automaticallyUpdatesBackgroundConfiguration": \UITableViewCell.automaticallyUpdatesBackgroundConfiguration, "automaticallyUpdatesContentConfiguration": \UITableViewCell.automaticallyUpdatesContentConfiguration, "backgroundConfiguration": \UITableViewCell.backgroundConfiguration, "backgroundView": \UITableViewCell.backgroundView, "configurationState": \UITableViewCell.configurationState, "configurationUpdateHandler": \UITableViewCell.configurationUpdateHandler, "contentConfiguration": \UITableViewCell.contentConfiguration, "contentView": \UITableViewCell.contentView, "detailTextLabel": \UITableViewCell.detailTextLabel, "editingAccessoryType": \UITableViewCell.editingAccessoryType, "editingAccessoryView": \UITableViewCell.editingAccessoryView, "editingStyle": \UITableViewCell.editingStyle, "focusStyle": \UITableViewCell.focusStyle, "imageView": \UITableViewCell.imageView, "indentationLevel": \UITableViewCell.indentationLevel, "indentationWidth": \UITableViewCell.indentationWidth, "isEditing": \UITableViewCell.isEditing, "isHighlighted": \UITableViewCell.isHighlighted, "isSelected": \UITableViewCell.isSelected, "multipleSelectionBackgroundView": \UITableViewCell.multipleSelectionBackgroundView, "reuseIdentifier": \UITableViewCell.reuseIdentifier, "selectedBackgroundView": \UITableViewCell.selectedBackgroundView, "selectionStyle": \UITableViewCell.selectionStyle, "separatorInset": \UITableViewCell.separatorInset, "shouldIndentWhileEditing": \UITableViewCell.shouldIndentWhileEditing, "showingDeleteConfirmation": \UITableViewCell.showingDeleteConfirmation, "showsReorderControl": \UITableViewCell.showsReorderControl, "textLabel": \UITableViewCell.textLabel, "userInteractionEnabledWhileDragging": \UITableViewCell.userInteractionEnabledWhileDragging]) }
        if self is UITableViewHeaderFooterView.Type { description.add(properties: ["automaticallyUpdatesBackgroundConfiguration": \UITableViewHeaderFooterView.automaticallyUpdatesBackgroundConfiguration, "automaticallyUpdatesContentConfiguration": \UITableViewHeaderFooterView.automaticallyUpdatesContentConfiguration, "backgroundConfiguration": \UITableViewHeaderFooterView.backgroundConfiguration, "backgroundView": \UITableViewHeaderFooterView.backgroundView, "configurationState": \UITableViewHeaderFooterView.configurationState, "configurationUpdateHandler": \UITableViewHeaderFooterView.configurationUpdateHandler, "contentConfiguration": \UITableViewHeaderFooterView.contentConfiguration, "contentView": \UITableViewHeaderFooterView.contentView, "reuseIdentifier": \UITableViewHeaderFooterView.reuseIdentifier, "textLabel": \UITableViewHeaderFooterView.textLabel]) }
        if self is UIToolbar.Type { description.add(properties: ["barPosition": \UIToolbar.barPosition, "barStyle": \UIToolbar.barStyle, "barTintColor": \UIToolbar.barTintColor, "compactAppearance": \UIToolbar.compactAppearance, "delegate": \UIToolbar.delegate, "isTranslucent": \UIToolbar.isTranslucent, "items": \UIToolbar.items, "scrollEdgeAppearance": \UIToolbar.scrollEdgeAppearance, "standardAppearance": \UIToolbar.standardAppearance]) }
        if self is UIVisualEffectView.Type { description.add(properties: ["contentView": \UIVisualEffectView.contentView, "effect": \UIVisualEffectView.effect]) }
        if self is UIWindow.Type { description.add(properties: ["canBecomeKey": \UIWindow.canBecomeKey, "isKeyWindow": \UIWindow.isKeyWindow, "rootViewController": \UIWindow.rootViewController, "screen": \UIWindow.screen, "windowLevel": \UIWindow.windowLevel]) }
        if self is UIViewController.Type { description.add(properties: ["activePresentationController": \UIViewController.activePresentationController, "additionalSafeAreaInsets": \UIViewController.additionalSafeAreaInsets, "automaticallyAdjustsScrollViewInsets": \UIViewController.automaticallyAdjustsScrollViewInsets, "bottomLayoutGuide": \UIViewController.bottomLayoutGuide, "childForHomeIndicatorAutoHidden": \UIViewController.childForHomeIndicatorAutoHidden, "childForInterfaceOrientationLock": \UIViewController.childForInterfaceOrientationLock, "childForScreenEdgesDeferringSystemGestures": \UIViewController.childForScreenEdgesDeferringSystemGestures, "childForStatusBarHidden": \UIViewController.childForStatusBarHidden, "childForStatusBarStyle": \UIViewController.childForStatusBarStyle, "childViewControllerForPointerLock": \UIViewController.childViewControllerForPointerLock, "children": \UIViewController.children, "contentUnavailableConfiguration": \UIViewController.contentUnavailableConfiguration, "contentUnavailableConfigurationState": \UIViewController.contentUnavailableConfigurationState, "definesPresentationContext": \UIViewController.definesPresentationContext, "disablesAutomaticKeyboardDismissal": \UIViewController.disablesAutomaticKeyboardDismissal, "edgesForExtendedLayout": \UIViewController.edgesForExtendedLayout, "editButtonItem": \UIViewController.editButtonItem, "extendedLayoutIncludesOpaqueBars": \UIViewController.extendedLayoutIncludesOpaqueBars, "focusGroupIdentifier": \UIViewController.focusGroupIdentifier, "hidesBottomBarWhenPushed": \UIViewController.hidesBottomBarWhenPushed, "isBeingDismissed": \UIViewController.isBeingDismissed, "isBeingPresented": \UIViewController.isBeingPresented, "isEditing": \UIViewController.isEditing, "isModalInPresentation": \UIViewController.isModalInPresentation, "isMovingFromParent": \UIViewController.isMovingFromParent, "isMovingToParent": \UIViewController.isMovingToParent, "isViewLoaded": \UIViewController.isViewLoaded, "modalPresentationCapturesStatusBarAppearance": \UIViewController.modalPresentationCapturesStatusBarAppearance, "modalPresentationStyle": \UIViewController.modalPresentationStyle, "modalTransitionStyle": \UIViewController.modalTransitionStyle, "navigationController": \UIViewController.navigationController, "navigationItem": \UIViewController.navigationItem, "nibBundle": \UIViewController.nibBundle, "nibName": \UIViewController.nibName, "overrideUserInterfaceStyle": \UIViewController.overrideUserInterfaceStyle, "parent": \UIViewController.parent, "popoverPresentationController": \UIViewController.popoverPresentationController, "preferredContentSize": \UIViewController.preferredContentSize, "preferredInterfaceOrientationForPresentation": \UIViewController.preferredInterfaceOrientationForPresentation, "preferredScreenEdgesDeferringSystemGestures": \UIViewController.preferredScreenEdgesDeferringSystemGestures, "preferredStatusBarStyle": \UIViewController.preferredStatusBarStyle, "preferredStatusBarUpdateAnimation": \UIViewController.preferredStatusBarUpdateAnimation, "prefersHomeIndicatorAutoHidden": \UIViewController.prefersHomeIndicatorAutoHidden, "prefersInterfaceOrientationLocked": \UIViewController.prefersInterfaceOrientationLocked, "prefersPointerLocked": \UIViewController.prefersPointerLocked, "prefersStatusBarHidden": \UIViewController.prefersStatusBarHidden, "presentationController": \UIViewController.presentationController, "presentedViewController": \UIViewController.presentedViewController, "presentingViewController": \UIViewController.presentingViewController, "providesPresentationContextTransitionStyle": \UIViewController.providesPresentationContextTransitionStyle, "sheetPresentationController": \UIViewController.sheetPresentationController, "shouldAutomaticallyForwardAppearanceMethods": \UIViewController.shouldAutomaticallyForwardAppearanceMethods, "shouldAutorotate": \UIViewController.shouldAutorotate, "splitViewController": \UIViewController.splitViewController, "storyboard": \UIViewController.storyboard, "supportedInterfaceOrientations": \UIViewController.supportedInterfaceOrientations, "systemMinimumLayoutMargins": \UIViewController.systemMinimumLayoutMargins, "tabBarController": \UIViewController.tabBarController, "tabBarItem": \UIViewController.tabBarItem, "title": \UIViewController.title, "toolbarItems": \UIViewController.toolbarItems, "topLayoutGuide": \UIViewController.topLayoutGuide, "traitCollection": \UIViewController.traitCollection, "traitOverrides": \UIViewController.traitOverrides, "transitionCoordinator": \UIViewController.transitionCoordinator, "transitioningDelegate": \UIViewController.transitioningDelegate, "view": \UIViewController.view, "viewIfLoaded": \UIViewController.viewIfLoaded, "viewRespectsSystemMinimumLayoutMargins": \UIViewController.viewRespectsSystemMinimumLayoutMargins]) }
        if self is UIActivityViewController.Type { description.add(properties: ["completionWithItemsHandler": \UIActivityViewController.completionWithItemsHandler, "excludedActivityTypes": \UIActivityViewController.excludedActivityTypes]) }
        if self is UIAlertController.Type { description.add(properties: ["actions": \UIAlertController.actions, "message": \UIAlertController.message, "preferredAction": \UIAlertController.preferredAction, "preferredStyle": \UIAlertController.preferredStyle, "textFields": \UIAlertController.textFields]) }
        if self is UICollectionViewController.Type { description.add(properties: ["clearsSelectionOnViewWillAppear": \UICollectionViewController.clearsSelectionOnViewWillAppear, "collectionView": \UICollectionViewController.collectionView, "collectionViewLayout": \UICollectionViewController.collectionViewLayout, "installsStandardGestureForInteractiveMovement": \UICollectionViewController.installsStandardGestureForInteractiveMovement]) }
        if self is UIColorPickerViewController.Type { description.add(properties: ["delegate": \UIColorPickerViewController.delegate, "selectedColor": \UIColorPickerViewController.selectedColor, "supportsAlpha": \UIColorPickerViewController.supportsAlpha]) }
        if self is UIFontPickerViewController.Type { description.add(properties: ["delegate": \UIFontPickerViewController.delegate, "selectedFontDescriptor": \UIFontPickerViewController.selectedFontDescriptor]) }
        if self is UIInputViewController.Type { description.add(properties: ["needsInputModeSwitchKey": \UIInputViewController.needsInputModeSwitchKey, "textDocumentProxy": \UIInputViewController.textDocumentProxy]) }
        if self is UINavigationController.Type { description.add(properties: ["barHideOnSwipeGestureRecognizer": \UINavigationController.barHideOnSwipeGestureRecognizer, "barHideOnTapGestureRecognizer": \UINavigationController.barHideOnTapGestureRecognizer, "delegate": \UINavigationController.delegate, "hidesBarsOnSwipe": \UINavigationController.hidesBarsOnSwipe, "hidesBarsOnTap": \UINavigationController.hidesBarsOnTap, "hidesBarsWhenKeyboardAppears": \UINavigationController.hidesBarsWhenKeyboardAppears, "hidesBarsWhenVerticallyCompact": \UINavigationController.hidesBarsWhenVerticallyCompact, "interactivePopGestureRecognizer": \UINavigationController.interactivePopGestureRecognizer, "isNavigationBarHidden": \UINavigationController.isNavigationBarHidden, "isToolbarHidden": \UINavigationController.isToolbarHidden, "navigationBar": \UINavigationController.navigationBar, "toolbar": \UINavigationController.toolbar, "topViewController": \UINavigationController.topViewController, "viewControllers": \UINavigationController.viewControllers, "visibleViewController": \UINavigationController.visibleViewController]) }
        if self is UIImagePickerController.Type { description.add(properties: ["allowsEditing": \UIImagePickerController.allowsEditing, "cameraCaptureMode": \UIImagePickerController.cameraCaptureMode, "cameraDevice": \UIImagePickerController.cameraDevice, "mediaTypes": \UIImagePickerController.mediaTypes, "sourceType": \UIImagePickerController.sourceType]) }
        if self is UIPageViewController.Type { description.add(properties: ["dataSource": \UIPageViewController.dataSource, "delegate": \UIPageViewController.delegate, "gestureRecognizers": \UIPageViewController.gestureRecognizers, "isDoubleSided": \UIPageViewController.isDoubleSided, "navigationOrientation": \UIPageViewController.navigationOrientation, "spineLocation": \UIPageViewController.spineLocation, "transitionStyle": \UIPageViewController.transitionStyle, "viewControllers": \UIPageViewController.viewControllers]) }
        if self is UISearchController.Type { description.add(properties: ["automaticallyShowsCancelButton": \UISearchController.automaticallyShowsCancelButton, "automaticallyShowsScopeBar": \UISearchController.automaticallyShowsScopeBar, "automaticallyShowsSearchResultsController": \UISearchController.automaticallyShowsSearchResultsController, "delegate": \UISearchController.delegate, "dimsBackgroundDuringPresentation": \UISearchController.dimsBackgroundDuringPresentation, "hidesNavigationBarDuringPresentation": \UISearchController.hidesNavigationBarDuringPresentation, "isActive": \UISearchController.isActive, "obscuresBackgroundDuringPresentation": \UISearchController.obscuresBackgroundDuringPresentation, "scopeBarActivation": \UISearchController.scopeBarActivation, "searchBar": \UISearchController.searchBar, "searchResultsController": \UISearchController.searchResultsController, "searchResultsUpdater": \UISearchController.searchResultsUpdater, "showsSearchResultsController": \UISearchController.showsSearchResultsController]) }
        if self is UISplitViewController.Type { description.add(properties: ["delegate": \UISplitViewController.delegate, "displayMode": \UISplitViewController.displayMode, "displayModeButtonItem": \UISplitViewController.displayModeButtonItem, "displayModeButtonVisibility": \UISplitViewController.displayModeButtonVisibility, "isCollapsed": \UISplitViewController.isCollapsed, "maximumPrimaryColumnWidth": \UISplitViewController.maximumPrimaryColumnWidth, "maximumSupplementaryColumnWidth": \UISplitViewController.maximumSupplementaryColumnWidth, "minimumPrimaryColumnWidth": \UISplitViewController.minimumPrimaryColumnWidth, "minimumSupplementaryColumnWidth": \UISplitViewController.minimumSupplementaryColumnWidth, "preferredDisplayMode": \UISplitViewController.preferredDisplayMode, "preferredPrimaryColumnWidth": \UISplitViewController.preferredPrimaryColumnWidth, "preferredPrimaryColumnWidthFraction": \UISplitViewController.preferredPrimaryColumnWidthFraction, "preferredSplitBehavior": \UISplitViewController.preferredSplitBehavior, "preferredSupplementaryColumnWidth": \UISplitViewController.preferredSupplementaryColumnWidth, "preferredSupplementaryColumnWidthFraction": \UISplitViewController.preferredSupplementaryColumnWidthFraction, "presentsWithGesture": \UISplitViewController.presentsWithGesture, "primaryBackgroundStyle": \UISplitViewController.primaryBackgroundStyle, "primaryColumnWidth": \UISplitViewController.primaryColumnWidth, "primaryEdge": \UISplitViewController.primaryEdge, "splitBehavior": \UISplitViewController.splitBehavior, "style": \UISplitViewController.style, "supplementaryColumnWidth": \UISplitViewController.supplementaryColumnWidth, "viewControllers": \UISplitViewController.viewControllers]) }
        if self is UITabBarController.Type { description.add(properties: ["delegate": \UITabBarController.delegate, "isTabBarHidden": \UITabBarController.isTabBarHidden, "selectedIndex": \UITabBarController.selectedIndex, "selectedViewController": \UITabBarController.selectedViewController, "tabBar": \UITabBarController.tabBar, "viewControllers": \UITabBarController.viewControllers]) }
        if self is UITableViewController.Type { description.add(properties: ["clearsSelectionOnViewWillAppear": \UITableViewController.clearsSelectionOnViewWillAppear, "refreshControl": \UITableViewController.refreshControl, "tableView": \UITableViewController.tableView]) }
    }
}

extension UIScreen: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["availableModes": \UIScreen.availableModes, "bounds": \UIScreen.bounds, "brightness": \UIScreen.brightness, "coordinateSpace": \UIScreen.coordinateSpace, "currentMode": \UIScreen.currentMode, "fixedCoordinateSpace": \UIScreen.fixedCoordinateSpace, "isCaptured": \UIScreen.isCaptured, "maximumFramesPerSecond": \UIScreen.maximumFramesPerSecond, "mirrored": \UIScreen.mirrored, "nativeBounds": \UIScreen.nativeBounds, "nativeScale": \UIScreen.nativeScale, "preferredMode": \UIScreen.preferredMode, "scale": \UIScreen.scale, "traitCollection": \UIScreen.traitCollection])
    }
}

extension UIScreenMode: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["pixelAspectRatio": \UIScreenMode.pixelAspectRatio, "size": \UIScreenMode.size])
    }
}

extension UISearchToken: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["representedObject": \UISearchToken.representedObject])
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

extension UITableViewRowAction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["backgroundColor": \UITableViewRowAction.backgroundColor, "title": \UITableViewRowAction.title])
    }
}

extension UITargetedPreview: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["parameters": \UITargetedPreview.parameters, "view": \UITargetedPreview.view])
    }
}

extension UITextInputAssistantItem: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["allowsHidingShortcuts": \UITextInputAssistantItem.allowsHidingShortcuts, "leadingBarButtonGroups": \UITextInputAssistantItem.leadingBarButtonGroups])
    }
}

extension UITextRange: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["end": \UITextRange.end, "isEmpty": \UITextRange.isEmpty, "start": \UITextRange.start])
    }
}

extension UITextSelectionRect: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["containsEnd": \UITextSelectionRect.containsEnd, "containsStart": \UITextSelectionRect.containsStart, "rect": \UITextSelectionRect.rect])
    }
}

extension UIToolTipConfiguration: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["toolTip": \UIToolTipConfiguration.toolTip])
    }
}

extension UIToolTipInteraction: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["defaultToolTip": \UIToolTipInteraction.defaultToolTip, "delegate": \UIToolTipInteraction.delegate, "isEnabled": \UIToolTipInteraction.isEnabled, "view": \UIToolTipInteraction.view])
    }
}

extension UITouch: KeyedObject {
    @MainActor package static func listKeys(in description: inout ClassDescription) {
        description.add(properties: ["altitudeAngle": \UITouch.altitudeAngle, "estimatedProperties": \UITouch.estimatedProperties, "estimatedPropertiesExpectingUpdates": \UITouch.estimatedPropertiesExpectingUpdates, "estimationUpdateIndex": \UITouch.estimationUpdateIndex, "force": \UITouch.force, "gestureRecognizers": \UITouch.gestureRecognizers, "isEraser": \UITouch.isEraser, "isPalm": \UITouch.isPalm, "majorRadius": \UITouch.majorRadius, "majorRadiusTolerance": \UITouch.majorRadiusTolerance, "maximumPossibleForce": \UITouch.maximumPossibleForce, "phase": \UITouch.phase, "rollAngle": \UITouch.rollAngle, "tapCount": \UITouch.tapCount, "timestamp": \UITouch.timestamp, "type": \UITouch.type, "view": \UITouch.view, "window": \UITouch.window])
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
