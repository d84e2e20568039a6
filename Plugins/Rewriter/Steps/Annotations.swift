import SwiftSyntax

/// Drops the attributes that only Objective-C and Interface Builder read, and writes out those that do something.
struct Annotations {
    private static let unread: Set = [
        "objc", "objcMembers", "nonobjc", "IBOutlet", "IBAction", "IBSegueAction", "IBInspectable", "IBDesignable",
        "GKInspectable",
    ]

    let file: SourceFile
    let index: Index

    func rewrite() {
        for attribute in file.nodes(AttributeSyntax.self) {
            switch attribute.attributeName.plainName {
            case let name where Self.unread.contains(name): file.remove(attribute)
            case "convention" where attribute.arguments?.trimmedDescription == "block": file.remove(attribute)
            case "UIApplicationMain", "main": markEntryPoint(attribute)
            case "NSManaged": storeInLayer(attribute)
            default: break
            }
        }
        for modifier in file.nodes(DeclModifierSyntax.self) where modifier.name.text == "dynamic" {
            file.remove(modifier)
        }
    }

    /// On iOS, Info.plist names the scene delegate and any subclass of `UIApplication`.
    private func markEntryPoint(_ attribute: AttributeSyntax) {
        file.replace(attribute, with: "@main")
        guard let app = attribute.parent?.parent?.as(ClassDeclSyntax.self) else { return }
        let access = app.modifiers.named("open", "public") == nil ? "" : "public "
        let members = [
            ("UIWindowSceneDelegate", "sceneDelegateClass: AnyClass?"),
            ("UIApplication", "applicationClass: UIApplication.Type"),
        ]
        for (base, member) in members {
            let classes = index.ownClasses.map(\.declaration).filter { $0.inheritedNames.contains(base) }
            guard classes.count == 1 else { continue }
            file.declare("\(access)static var \(member) { \(classes[0].typeName).self }", in: app.memberBlock)
        }
    }

    private func storeInLayer(_ attribute: AttributeSyntax) {
        guard let variable = attribute.parent?.parent?.as(VariableDeclSyntax.self),
            let owner = variable.enclosingGroup?.typeName,
            index.lineage(of: owner).last?.hasPrefix("CA") == true
        else {
            return file.refuse(
                attribute, "there is no Core Data; @NSManaged works only in a layer, so write a stored property")
        }
        file.remove(attribute)
        for binding in variable.bindings {
            let key = binding.pattern.trimmedDescription.debugDescription
            let accessors =
                " { get { managedValue(forKey: \(key)) } set { setManagedValue(newValue, forKey: \(key)) } }"
            if let type = binding.typeAnnotation { file.insert(accessors, after: type) }
        }
    }
}
