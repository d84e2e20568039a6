/// The few words that the bars show by themselves, in the user's language where we have it.
enum Words {
    static var back: String { word(0) }
    static var done: String { word(1) }
    static var edit: String { word(2) }
    static var cancel: String { word(3) }
    static var save: String { word(4) }
    static var delete: String { word(5) }

    private static let english = ["Back", "Done", "Edit", "Cancel", "Save", "Delete"]
    private static let translations: [Substring: [String]] = [
        "en": english,
        "ar": ["رجوع", "تم", "تعديل", "إلغاء", "حفظ", "حذف"],
        "de": ["Zurück", "Fertig", "Bearbeiten", "Abbrechen", "Sichern", "Löschen"],
        "es": ["Atrás", "Listo", "Editar", "Cancelar", "Guardar", "Eliminar"],
        "fr": ["Retour", "OK", "Modifier", "Annuler", "Enregistrer", "Supprimer"],
    ]

    private static func word(_ index: Int) -> String {
        (UserLanguage.preferred.lazy.compactMap { translations[$0.prefix { $0 != "-" }] }.first ?? english)[index]
    }
}
