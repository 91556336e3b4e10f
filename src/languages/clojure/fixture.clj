(ns shop.cart
  (:require [clojure.string :as str]))

(def ^:private rate 19)
(defonce carts (atom {}))

;; Adds up.
(defn total
  "With tax."
  [cart]
  (let [net (reduce + (:prices cart))]
    (* net rate)))

(defn- free? [cart] (str/blank? (total cart)))
(defmacro twice [body] `(defn ~'made [] ~body))
(defmulti label :size)
(defmethod label :small [cart] "S")

(defprotocol Priced
  (price [this]))

(defrecord Cart [prices]
  Priced
  (price [this] (total this)))

#_(defn dropped [])
(deftest adds-up (is (total {})))
(default-size small)
