;; Prints path, line and name of each top-level definition in some files, as Clojure's reader sees them.
(defn defines? [form]
  (and (seq? form) (symbol? (first form)) (symbol? (second form)) (re-find #"^(def(?!project)|ns$)" (name (first form)))))

(doseq [path *command-line-args*]
  (with-open [reader (clojure.lang.LineNumberingPushbackReader. (clojure.java.io/reader path))]
    (binding [*read-eval* false
              *default-data-reader-fn* tagged-literal
              *reader-resolver* (reify clojure.lang.LispReader$Resolver
                                  (currentNS [_] 'user) (resolveClass [_ s] s) (resolveAlias [_ s] s) (resolveVar [_ s] s))]
      (try
        (doseq [form (take-while #(not= ::end %) (repeatedly #(read {:eof ::end :read-cond :allow} reader)))
                :when (defines? form)]
          (println (str path "\t" (:line (meta form)) "\t" (second form))))
        (catch Exception _ (println (str path "\t0\t")))))))
